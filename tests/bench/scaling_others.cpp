// The rows of the scaling table that have no zoom.

#include "base/limits.h"
#include "bench/scaling_jobs.h"
#include "bench/workload.h"
#include "editor/bucket/pouring.h"
#include "exchange/export.h"
#include "exchange/open.h"
#include "geometry/offsetting.h"
#include "raster/seed_fill.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/files.h"

#include <QTemporaryDir>

namespace burin::bench {
namespace {

using test::Random;

constexpr int kRows = kFrame.height() / 10;

void asItIs(Node&, Random&) {}

/// Every other one is translucent, and every third has a gradient.
void mix(Node& node, Random& random) {
    Style style = *node.style;
    style.fill.paint = random.below(3) == 0 ? Paint(Gradient{}) : Paint(random.color());
    style.stroke.paint = kBlack;
    node.style = std::move(style);
}

void fade(Node& node, Random&) {
    Style style = *node.style;
    style.opacity = 0.5;
    node.style = std::move(style);
}

void letter(Node& node, Random& random) {
    Style style = *node.style;
    style.stroke.paint = kBlack;
    node = {Text{QString("Fig. %1").arg(random.below(1000)), (*node.as<Shared<Path>>())->points()[0]}, style};
}

QImage drawnPicture(QSize size, Random& random) {
    return render(*scene::build(scatteredBlobs(1000, random, mix)), {.paper = kWhite}, size).value();
}

void addReductions(std::vector<Job>& jobs) {
    const auto add = [&](const QString& name, ColorReduction reduction, auto pictureOf) {
        forEachChoice<Dither>([&](const QString& key, Dither dither) {
            reduction.dither = dither;
            jobs.push_back({"reduce " + name + ", " + key, kRows, [=](int rows, Random& random) -> Work {
                                return [=, picture = pictureOf({kFrame.width(), rows}, random)](double) {
                                    return reduced(picture, reduction, {}, {.threads = 1}).has_value();
                                };
                            }});
        });
    };
    add("drawing to 256", {ColorSet::Best}, drawnPicture);
    add("drawing to 16", {ColorSet::Best, 16}, drawnPicture);
    add("photo to 256", {ColorSet::Best}, photograph);
    add("photo to 16", {ColorSet::Best, 16}, photograph);
    add("photo to 1 bit", {.set = ColorSet::Gray, .bits = 1}, photograph);
}

/// Like a coast: its corners lie about a pixel apart, and it is as much longer as it has more of them.
Path coast(int corners, Random& random, double phase = 0) {
    std::vector<Point> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i)
        points.push_back(Point{} +
                         direction(Angle{360 * (i + phase) / corners}) * (corners / 6.0 + random.number(0, 3)));
    return Path::polyline(points, true);
}

/// Like a noisy plot: it is always as large, so its teeth crowd.
Path burr(int corners, Random& random) {
    std::vector<Point> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i)
        points.push_back(Point{} + direction(Angle{360.0 * i / corners}) * random.number(300, 310));
    return Path::polyline(points, true);
}

void addGeometry(std::vector<Job>& jobs) {
    const std::array names{"union", "difference", "intersection", "exclusion"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto combining = [index](const std::vector<Region>& operands) -> Work {
            return [=](double) { return !combined(static_cast<SetOperation>(index), operands).isEmpty(); };
        };
        const QString name = QString("boolean ") + names[index];
        jobs.push_back({name + " of two coasts", 2000, [=](int corners, Random& random) {
                            return combining({{coast(corners, random)}, {coast(corners, random, 0.5)}});
                        }});
        jobs.push_back({name + " with discs", 100, [=](int count, Random& random) {
                            // Those of an intersection must all overlap, and the others are always as dense.
                            const bool isHeap = static_cast<SetOperation>(index) == SetOperation::Intersection;
                            const double side = isHeap ? 20 : 40 * std::sqrt(count);
                            std::vector<Region> operands{{Path::rectangle({0, 0, side, side / 2})}};
                            for (const Point center : random.points(count, {0, 0, side, side}))
                                operands.push_back({Path::ellipse(center, {20, 20})});
                            return combining(operands);
                        }});
    }
    const auto add = [&](const QString& name, Path (*shapeOf)(int, Random&),
                         const std::function<Path(const Path&)>& make) {
        jobs.push_back({"offset " + name, 500, [=](int corners, Random& random) -> Work {
                            return [=, path = shapeOf(corners, random)](double) { return !make(path).isEmpty(); };
                        }});
    };
    const auto plainCoast = [](int corners, Random& random) { return coast(corners, random); };
    forEachChoice<Join>([&](const QString& key, Join join) {
        add("coast, " + key, plainCoast, [=](const Path& path) { return grown({path}, 5, join); });
        add("burr, " + key, burr, [=](const Path& path) { return grown({path}, 5, join); });
    });
    add("coast inwards", plainCoast, [](const Path& path) { return grown({path}, -5, Join::Round); });
    add("coast as a stroke", plainCoast, [](const Path& path) { return strokeOutline({path}, {.width = 4}); });
    add("coast as a parallel", plainCoast,
        [](const Path& path) { return parallelTo(Path::polyline(path.points(), false), 5, Join::Round); });
}

void addBucket(std::vector<Job>& jobs) {
    jobs.push_back({"bucket among objects", 1000, [](int count, Random& random) -> Work {
                        const Document document = scatteredBlobs(count, random, asItIs);
                        const Children& blobs = document.layers[0]->children();
                        const Point inside = (*blobs[count - 1]->as<Shared<Path>>())->bounds().center();
                        return [=, root = scene::build(document)](double) {
                            return static_cast<bool>(
                                PatchFinder(document, root, {}).patchAt(inside, PatchFinder::Effort::Whole));
                        };
                    }});
    jobs.push_back({"bucket on speckled pixels", kRows, [](int rows, Random& random) -> Work {
                        std::vector<Pixel> pixels(std::size_t{1} * kFrame.width() * rows);
                        std::generate(pixels.begin() + kFrame.width(), pixels.end(),
                                      [&] { return random.below(5) / 4; });
                        return [=](double) {
                            const auto filled = raster::seedFill(pixels.data(), kFrame.width(), rows, 0, 0, {});
                            return outlineOf(filled, limits::kFillCorners).has_value();
                        };
                    }});
}

QByteArray exported(const ExportFormat& format, const Document& document) {
    return exportBytes(format, document, {.threads = 1}).value_or(QByteArray());
}

/// A strip of triangles.
QByteArray objOf(int faces, Random& random) {
    QByteArray text = "v 0 0 0\nv 0 1 0\n";
    for (int i = 0; i < faces; ++i)
        text += QString("v %1 %2 %3\nf -3 -2 -1\n").arg(i + 1).arg(i % 2).arg(random.number(0, 1)).toLatin1();
    return text;
}

void addFiles(std::vector<Job>& jobs) {
    const auto addImport = [&](const QString& extension, int size, const auto& bytesOf) {
        jobs.push_back({"import " + extension, size, [=](int count, Random& random) -> Work {
                            const auto folder = std::make_shared<QTemporaryDir>();
                            const QString name = "drawing." + extension;
                            const bool isThere =
                                writeDerivedFile(folder->filePath(name), bytesOf(count, random)).has_value();
                            return [=](double) { return isThere && openFile(folder->filePath(name)); };
                        }});
    };
    addImport("obj", 10'000, objOf);
    for (const ExportFormat& format : exportFormats()) {
        const auto addExport = [&](const char* what, int size, const Dressing& dress) {
            jobs.push_back({"export " + format.extensions[0] + what, size, [=](int count, Random& random) -> Work {
                                return [=, document = scatteredBlobs(count, random, dress)](double) {
                                    return !exported(format, document).isEmpty();
                                };
                            }});
        };
        addExport("", 300, mix);
        if (format.kind == ExportFormat::Kind::Vectors) {
            addExport(", translucent", 1000, fade);
            addExport(", stroked texts", 100, letter);
        }
        if (canOpen("drawing." + format.extensions[0])) {
            addImport(format.extensions[0], 1000, [=](int count, Random& random) {
                return exported(format, scatteredBlobs(count, random, mix));
            });
        }
    }
}

} // namespace

std::vector<Job> otherJobs() {
    std::vector<Job> jobs;
    for (const auto add : {addReductions, addGeometry, addBucket, addFiles})
        add(jobs);
    return jobs;
}

} // namespace burin::bench
