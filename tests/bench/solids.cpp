#include "bench/solids.h"

#include "bench/solids_peer.h"
#include "document/edit.h"
#include "document/solid.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "scene/solid.h"
#include "storage/images.h"
#include "threads/parallel.h"

#include <QBuffer>
#include <QElapsedTimer>

namespace burin::bench {
namespace {

constexpr std::uint32_t kAround = 400;
constexpr std::uint32_t kAcross = 125; ///< With kAround, 50,000 quadrilaterals.
constexpr double kRing = 600;
constexpr double kTube = 300;
constexpr double kMostMeanDifference = 1; ///< Of 255. The two choose mipmap levels and place samples differently.

Shared<ImageFile> tiles() {
    constexpr int kSide = 1024;
    QImage image(kSide, kSide, QImage::Format_RGB32);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const int grain = (x * 7 + y * 13) % 32;
            image.setPixel(x, y,
                           (x / 128 + y / 128) % 2 ? qRgb(220 + grain, 200, 90 + x / 8)
                                                   : qRgb(40, 70 + y / 8, 150 + grain));
        }
    }
    QBuffer png;
    image.save(&png, "png");
    return decodeImage(png.data()).value();
}

/// It lies flat, so that it covers as much at every yaw. Its texture is everywhere shrunk, so two levels are read.
Model torus() {
    Model model{.materials = {{.texture = tiles()}}};
    Polyhedron& surface = model.surface;
    for (std::uint32_t i = 0; i <= kAround; ++i) {
        for (std::uint32_t j = 0; j <= kAcross; ++j) {
            surface.uvs.push_back({8 * static_cast<float>(i) / kAround, 4 * static_cast<float>(j) / kAcross});
            if (i == kAround || j == kAcross)
                continue;
            const Vec2 around = direction(Angle{360.0 * i / kAround});
            const Vec2 across = direction(Angle{360.0 * j / kAcross}) * kTube;
            surface.positions.push_back(
                narrowed(Vec3{around.x, 0, -around.y} * (kRing + across.x) + Vec3{0, across.y, 0}));
            for (const auto& [u, v] : {std::pair(i, j), {i + 1, j}, {i + 1, j + 1}, {i, j + 1}})
                surface.corners.push_back({u % kAround * kAcross + v % kAcross, u * (kAcross + 1) + v});
            surface.faces.push_back({static_cast<std::uint32_t>(surface.corners.size())});
        }
    }
    return model;
}

Document drawing() {
    const Vec2 half{kRing + kTube, kTube};
    const Solid solid{.form = SolidForm::Model,
                      .model = torus(),
                      .turn = {.pitch = Angle{22}},
                      .projection = Projection::Perspective};
    const Node node{.content = Rectangle{Rect::at(Rect::of(kFrame).center() - Vec2{0, 40} - half, half * 2)},
                    .style = Style{.fill = {kWhite}},
                    .solid = solid};
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, std::array{share(node)});
}

/// The first solid in `item`, and the way from its picture's plane to the parent of `item`.
std::pair<const scene::Solid*, Transform> solidIn(const scene::Item& item) {
    if (const auto* shape = std::get_if<scene::Shape>(&item.content))
        return {shape->solid.get(), item.transform};
    const auto [solid, transform] = solidIn(*std::get<scene::Group>(item.content).children.at(0));
    return {solid, item.transform * transform};
}

struct Times {
    std::vector<double> milliseconds;

    void add(auto&& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        const double taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        milliseconds.insert(std::ranges::upper_bound(milliseconds, taken), taken);
    }

    double median() const { return milliseconds[milliseconds.size() / 2]; }
    QString text() const { return QString::asprintf("%.1f ms (best %.1f)", median(), milliseconds.front()); }
};

struct Likeness {
    double covered = 0;        ///< The share of the frame.
    double meanDifference = 0; ///< Of a channel, in the pixels that either covers.
};

Likeness likenessOf(const QImage& first, const QImage& second) {
    double covered = 0;
    double difference = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb p = first.pixel(x, y);
            const QRgb q = second.pixel(x, y);
            covered += (p | q) != 0 ? 1 : 0;
            difference +=
                std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) + std::abs(qBlue(p) - qBlue(q));
        }
    }
    return {covered / first.width() / first.height(), difference / 3 / covered};
}

SolidsReport raceReport(const Document& document, int threads, int rounds, const QString& pictureFolder) {
    const scene::ItemPtr root = scene::build(document);
    const auto [solid, toPixels] = solidIn(*root);
    const mesh::Crew crew{threads,
                          [&](int jobs, const mesh::Crew::Work& work) { runInParallel(jobs, threads, work); }};
    const Llvmpipe mesa(threads);
    SolidsReport report{QString("A textured mesh of %1 triangles, lit per pixel, at %2 × %3 on %4 thread(s):\n")
                            .arg(solid->world.bodies.at(0).mesh->triangles.size())
                            .arg(kFrame.width())
                            .arg(kFrame.height())
                            .arg(threads)};
    for (const int samples : {1, 4}) {
        const mesh::Sight sight{toPixels, kFrame, samples};
        const DrawerPtr peer = mesa.prepare(solid->world, sight);
        // The first frames compile shaders and make mipmaps.
        Pixmap pixels = mesh::draw(solid->world, sight, kFrame, crew);
        peer->draw();
        Times ours;
        Times theirs;
        for (int round = 0; round < rounds; ++round) {
            ours.add([&] { pixels = mesh::draw(solid->world, sight, kFrame, crew); });
            theirs.add([&] { peer->draw(); });
        }

        const QImage picture(reinterpret_cast<const uchar*>(pixels.pixels.data()), pixels.width, pixels.height,
                             QImage::Format_ARGB32_Premultiplied);
        const Likeness likeness = likenessOf(picture, peer->picture());
        report.picturesAgree &= likeness.meanDifference <= kMostMeanDifference;
        report.text += QString("  %1 sample(s): burin %2, llvmpipe %3: %4 times as fast. They cover %5% of the "
                               "frame, and differ by %6 of 255\n")
                           .arg(samples)
                           .arg(ours.text(), theirs.text())
                           .arg(theirs.median() / ours.median(), 0, 'f', 2)
                           .arg(100 * likeness.covered, 0, 'f', 0)
                           .arg(likeness.meanDifference, 0, 'f', 2);
        if (!pictureFolder.isEmpty()) {
            const QString name = QString("%1/solid, %2 samples - ").arg(pictureFolder).arg(samples);
            picture.save(name + "burin.png");
            peer->picture().save(name + "llvmpipe.png");
        }
    }
    return report;
}

QString turningReport(Document document, int threads, int frames) {
    const Selection turned({document.layers[0]->children()[0]->id});
    const View view{.smoothing = document.smoothing, .paper = kPaper, .threads = threads};
    Renderer renderer;
    QImage picture = blankFrame();
    scene::ItemPtr root = scene::build(document);
    renderer.draw(*root, view, picture);
    Times times;
    for (int frame = 0; frame < frames; ++frame) {
        times.add([&] {
            document = changed(document, turned, [](Node& node) {
                Solid solid = *node.solid.value();
                solid.turn.yaw.degrees += 7;
                node.solid = std::move(solid);
            });
            root = scene::build(document, root);
            renderer.draw(*root, view, picture);
        });
    }
    return QString("  turning in a drawing, at default settings: %1, or %2 frames a second\n")
        .arg(times.text())
        .arg(1000 / times.median(), 0, 'f', 1);
}

} // namespace

SolidsReport solidsReport(int threads, int rounds, const QString& pictureFolder) {
    const Document document = drawing();
    SolidsReport report = raceReport(document, threads, rounds, pictureFolder);
    report.text += turningReport(document, threads, rounds);
    return report;
}

} // namespace burin::bench
