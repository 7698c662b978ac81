#include "bench/filling.h"

#include "base/limits.h"
#include "document/edit.h"
#include "editor/bucket/pouring.h"
#include "raster/seed_fill.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "support/random.h"

#include <QElapsedTimer>

namespace burin::bench {
namespace {

constexpr int kMazeSide = 4096;
constexpr int kObjects = 10'000;
constexpr Rect kSheet{0, 0, 1400, 900};

double millisecondsOf(auto&& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// One white passage with no loop, dug depth first between black walls as wide as itself.
std::vector<Pixel> mazeOf(int width, test::Random& random) {
    std::vector<Pixel> pixels(std::size_t{kMazeSide} * kMazeSide, kBlack.premultiplied());
    const auto cornerOf = [&](QPoint cell) {
        return pixels.begin() + (std::ptrdiff_t{cell.y()} * kMazeSide + cell.x()) * width;
    };
    const auto dig = [&](QPoint cell) {
        for (std::ptrdiff_t row = 0; row < width; ++row)
            std::fill_n(cornerOf(cell) + row * kMazeSide, width, kWhite.premultiplied());
    };
    const QRect cells(0, 0, kMazeSide / width, kMazeSide / width);
    std::vector<QPoint> trail{{0, 0}};
    dig(trail.back());
    while (!trail.empty()) {
        const QPoint here = trail.back();
        std::array<QPoint, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const auto closed = std::ranges::remove_if(ways, [&](QPoint way) {
            return !cells.contains(here + 2 * way) || *cornerOf(here + 2 * way) == kWhite.premultiplied();
        });
        if (closed.size() == ways.size()) {
            trail.pop_back();
            continue;
        }
        const QPoint way = ways[random.below(static_cast<int>(ways.size() - closed.size()))];
        dig(here + way);
        dig(trail.emplace_back(here + 2 * way));
    }
    return pixels;
}

QString mazeReport(int width, test::Random& random) {
    const std::vector<Pixel> maze = mazeOf(width, random);
    raster::PixelSet filled(1, 1);
    Path outline;
    const double filling =
        millisecondsOf([&] { filled = raster::seedFill(maze.data(), kMazeSide, kMazeSide, 0, 0, {}); });
    const double outlining =
        millisecondsOf([&] { outline = outlineOf(filled, limits::kFillCorners).value_or(Path()); });
    const std::size_t corners = outline.points().size();
    Style style{.isCrisp = true};
    style.fill.paint = kBlack;
    const scene::ItemPtr item = scene::build(share(Node{Shared<Path>(std::move(outline)), style}));
    const double drawing =
        millisecondsOf([&] { renderPixmap(*item, {.transform = Transform::scaling(0.25)}, {1024, 1024}); });
    return QString("  passages %1 px wide: fill %2, outline of %3 corners %4, drawing it whole %5\n")
        .arg(width, 2)
        .arg(filling, 0, 'f', 1)
        .arg(corners)
        .arg(outlining, 0, 'f', 1)
        .arg(drawing, 0, 'f', 1);
}

Document scattered(test::Random& random, bool isFilled) {
    std::vector<NodePtr> objects;
    for (int i = 0; i < kObjects; ++i) {
        const Point at = random.point(kSheet);
        const Rect box = Rect::spanning(at, at).inflated(random.number(4, 20));
        Style style;
        style.stroke.paint = kBlack;
        style.fill.paint = isFilled ? Paint(random.color()) : Paint();
        const std::array<Content, 4> kinds{Line{box.topLeft(), random.point(box)}, Rectangle{box},
                                           Ellipse{at, box.size() / 2}, Shared<Path>(random.path(3, box))};
        objects.push_back(share(Node{kinds[i % kinds.size()], style}));
    }
    const Document empty = newDocument();
    return inserted(empty, empty.layers[0]->id, objects);
}

QString regionReport(test::Random& random, bool isFilled) {
    constexpr std::size_t kClicks = 41;
    const State state = opened(scattered(random, isFilled));
    const scene::ItemPtr scene = scene::build(state.document);
    std::vector<double> times(kClicks);
    Style white;
    white.fill.paint = kWhite;
    int filled = 0;
    for (double& time : times) {
        const Point point = random.point(kSheet.inflated(-50));
        time = millisecondsOf([&] {
            PatchFinder finder(state.document, scene, {});
            const auto patch = finder.patchAt(point, PatchFinder::Effort::Whole);
            filled += patch && poured(state, finder.survey(), *patch, point, white) != state.document ? 1 : 0;
        });
    }
    std::ranges::sort(times);
    return QString("  %1 median %2, worst %3 (%4 of %5 clicks filled)\n")
        .arg(isFilled ? "filled shapes:" : "outlines:", -14)
        .arg(times[kClicks / 2], 0, 'f', 1)
        .arg(times.back(), 0, 'f', 1)
        .arg(filled)
        .arg(kClicks);
}

} // namespace

QString fillingReport(unsigned seed) {
    test::Random random(seed);
    QString report = QString("Flooding a maze of %1 × %1 pixels, in ms:\n").arg(kMazeSide);
    for (const int width : {1, 4, 16})
        report += mazeReport(width, random);
    report += QString("Filling a region among %1 objects, with nothing cached, in ms:\n").arg(kObjects);
    for (const bool isFilled : {false, true})
        report += regionReport(random, isFilled);
    return report;
}

} // namespace burin::bench
