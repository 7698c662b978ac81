// The rows of the scaling table that draw a cold frame.

#include "bench/scaling_jobs.h"
#include "bench/workload.h"
#include "document/edit.h"
#include "document/solid.h"
#include "render/renderer.h"
#include "scene/build.h"
#include "storage/images.h"

#include <QBuffer>

namespace burin::bench {
namespace {

using test::Random;

constexpr int kObjects = 100;
constexpr int kSolids = 10;
constexpr Color kInk{20, 40, 90};
constexpr Color kGround{120, 150, 180}; ///< Every blend mode changes it.

const BitGrid& checks() {
    static const BitGrid grid{8, {0x99, 0x3c, 0x66, 0xc3, 0xc3, 0x66, 0x3c, 0x99}};
    return grid;
}

NodePtr groupOf(const Content& content, const Paint& paint) {
    Style style;
    style.fill.paint = paint;
    return share(Node{Group{Children(std::array{share(Node{content, style})})}});
}

/// From a new renderer, so that no cache is warm.
Job drawing(const QString& name, const Dressing& dress, Smoothing smoothing = {}, int size = kObjects) {
    const auto prepare = [=](int count, Random& random) -> Work {
        const NodePtr ground = groupOf(Rectangle{Rect::of(kFrame).inflated(10)}, kGround);
        return [=, root = scene::build(inserted(scatteredBlobs(count, random, dress), 0, std::array{ground}, 0)),
                image = QImage(kFrame.width(), kFrame.height(), QImage::Format_ARGB32_Premultiplied)](
                   double zoom) mutable {
            const Transform zoomed = Transform::scaling(zoom).about(Rect::of(kFrame).center());
            Renderer().draw(*root, {zoomed, smoothing, kWhite, std::nullopt, 1}, image);
            const std::span middle(reinterpret_cast<const Pixel*>(image.constScanLine(image.height() / 2)),
                                   std::size_t{8} * image.width());
            return std::ranges::any_of(middle, [](Pixel pixel) { return pixel != kGround.premultiplied(); });
        };
    };
    return {name, size, prepare, true};
}

Dressing styled(const std::function<void(Style&)>& change) {
    return [=](Node& node, Random&) {
        Style style = *node.style;
        change(style);
        node.style = std::move(style);
    };
}

Dressing stroked(const std::function<void(Stroke&)>& change) {
    return styled([=](Style& style) {
        style.stroke.paint = std::exchange(style.fill.paint, {});
        style.stroke.width = 6;
        change(style.stroke);
    });
}

void addSmoothAndCrisp(std::vector<Job>& jobs, const QString& name, const Dressing& dress) {
    jobs.push_back(drawing(name, dress));
    jobs.push_back(drawing(name + ", crisp", dress, {Antialiasing::None}));
}

void addPens(std::vector<Job>& jobs) {
    forEachChoice<PenShape>([&](const QString& key, PenShape shape) {
        const Pen pen{shape, 0.6, Angle{30}, {{-0.5, 0.4}, {0, -0.5}, {0.5, 0.2}}, checks()};
        addSmoothAndCrisp(jobs, "pen " + key, stroked([=](Stroke& stroke) { stroke.pen = pen; }));
    });
    addSmoothAndCrisp(jobs, "pen dashed", stroked([](Stroke& stroke) { stroke.dash.lengths = {6, 3}; }));
    addSmoothAndCrisp(jobs, "pen hairline", stroked([](Stroke& stroke) { stroke.isHairline = true; }));
    jobs.push_back(
        drawing("pen inside", stroked([](Stroke& stroke) { stroke.alignment = StrokeAlignment::Inside; })));
}

void addPaints(std::vector<Job>& jobs) {
    Random grain(1);
    QBuffer png;
    photograph({512, 512}, grain).save(&png, "png");
    const Shared<ImageFile> file = decodeImage(png.data()).value();
    const auto add = [&](const char* name, const Paint& paint) {
        addSmoothAndCrisp(jobs, QString("paint ") + name, styled([=](Style& style) { style.fill.paint = paint; }));
    };
    add("colour", kInk);
    add("hatch", Hatch{});
    add("crossed hatch", Hatch{.angle = Angle{30}, .crossed = true});
    add("bitmap tile", BitmapTile{checks()});
    add("turned bitmap tile", BitmapTile{.grid = checks(), .tiling = {2, Angle{30}}});
    add("vector tile", VectorTile{{groupOf(Ellipse{{6, 6}, {5, 5}}, kInk)}, {0, 0, 12, 12}});
    add("linear gradient", Gradient{});
    add("radial gradient", Gradient{.isRadial = true, .from = {0.5, 0.5}});
    add("vertex colours", VertexColors{{kInk, kWhite, kBlack}});
    add("image", ImagePaint{file});
    add("image of squares", ImagePaint{.file = file, .isSmooth = false});
    add("turned image", ImagePaint{.file = file, .fit = ImagePaint::Fit::Repeat, .tiling = {1, Angle{30}}});
    add("keyed image", ImagePaint{.file = file, .key = ChromaKey{}});
}

void addEffects(std::vector<Job>& jobs) {
    forEachChoice<BlendMode>([&](const QString& key, BlendMode mode) {
        jobs.push_back(drawing("blend " + key, styled([=](Style& style) { style.blend = mode; })));
    });
    for (const double deviation : {2, 20}) {
        jobs.push_back(drawing(QString("blur of %1 px").arg(deviation),
                               styled([=](Style& style) { style.blur.deviation = {deviation, deviation}; })));
    }
    jobs.push_back(drawing("blur in linear light", styled([](Style& style) { style.blur = {{2, 2}, true}; })));
    jobs.push_back(drawing("blur as a shadow", styled([](Style& style) { style.shadow.color = kInk; })));

    const auto wrapped = [](const std::function<void(Group&, const Rect&)>& change) {
        return [=](Node& node, Random&) {
            Group group{Children(std::array{share(node)})};
            change(group, (*node.as<Shared<Path>>())->bounds());
            node = Node{std::move(group)};
        };
    };
    forEachChoice<MaskMode>([&](const QString& key, MaskMode mode) {
        jobs.push_back(drawing("mask " + key, wrapped([=](Group& group, const Rect& box) {
                                   group.mask = Motif{groupOf(Rectangle{box}, Gradient{})};
                                   group.maskMode = mode;
                               })));
    });
    jobs.push_back(drawing("mask by a clip", wrapped([](Group& group, const Rect& box) {
                               group.clip = Clip{Path::ellipse(box.center(), box.size() / 2)};
                           })));
}

void addMethods(std::vector<Job>& jobs) {
    const Dressing outlined = styled([](Style& style) { style.stroke.paint = kInk; });
    forEachChoice<Antialiasing>([&](const QString& key, Antialiasing method) {
        jobs.push_back(drawing("method " + key, outlined, {method}));
    });
    jobs.push_back(drawing("method supersample, 8 × 8", outlined, {Antialiasing::Supersample, 8}));
    jobs.push_back(drawing("method exact, linear light", outlined, {.isLinear = true}));
    jobs.push_back(drawing("method gaussian, linear light", outlined, {Antialiasing::Gaussian, 4, true}));
}

void addSolids(std::vector<Job>& jobs) {
    const auto add = [&](const QString& name, Solid solid) {
        solid.turn = {Angle{30}, Angle{20}};
        const Dressing dress = [=](Node& node, Random& random) {
            styled([](Style& style) { style.stroke.paint = kInk; })(node, random);
            node.solid = solid;
        };
        jobs.push_back(drawing("solid " + name, dress, {}, kSolids));
    };
    forEachChoice<SolidForm>([&](const QString& key, SolidForm form) {
        // A model has a benchmark of its own.
        if (form != SolidForm::Model)
            add(key, {.form = form});
    });
    add("torus as a wireframe", {.form = SolidForm::Torus, .look = SolidLook::Wireframe});
    add("torus as points", {.form = SolidForm::Torus, .look = SolidLook::Points});
}

} // namespace

Document scatteredBlobs(int count, Random& random, const Dressing& dress) {
    constexpr int kLobes = 6;
    std::vector<NodePtr> objects;
    for (int i = 1; i <= count; ++i) {
        std::array<Point, kLobes> hull;
        for (int k = 0; k < kLobes; ++k)
            hull[k] = Point{} + direction(Angle{360.0 * k / kLobes}) * random.number(24, 48);
        const auto between = [&](int k) { return lerp(hull[k % kLobes], hull[(k + 1) % kLobes], 0.5); };
        Path blob;
        blob.moveTo(between(0));
        for (int k = 1; k <= kLobes; ++k)
            blob.quadTo(hull[k % kLobes], between(k));
        blob.close();
        const Point start = i == count ? Rect::of(kFrame).center() : random.point(Rect::of(kFrame));
        Color color = random.color();
        color.alpha = 255;
        Style style;
        style.fill.paint = color;
        Node node{Shared<Path>(blob.transformed(Transform::translation(start - between(0)))), style};
        dress(node, random);
        objects.push_back(share(std::move(node)));
    }
    Document empty = newDocument();
    empty.page.size = Rect::of(kFrame).size();
    return inserted(empty, empty.layers[0]->id, objects);
}

QImage photograph(QSize size, Random& random) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const int grain = random.below(8);
            const auto wave = [&](double phase) { return static_cast<int>(124 + 120 * std::sin(phase)) + grain; };
            image.setPixel(x, y, qRgb(wave(x / 170.0), wave(y / 130.0), wave((x + 2 * y) / 290.0)));
        }
    }
    return image;
}

std::vector<Job> drawingJobs() {
    std::vector<Job> jobs;
    for (const auto add : {addPens, addPaints, addEffects, addMethods, addSolids})
        add(jobs);
    return jobs;
}

} // namespace burin::bench
