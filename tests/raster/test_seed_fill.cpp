#include "geometry/curves.h"
#include "raster/seed_fill.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::raster;

namespace {

/// One pixel at a time.
std::vector<bool> plainFill(const Pixmap& picture, QPoint seed, const SeedRule& rule) {
    const Pixel color = rule.boundary.value_or(picture.at(seed.x(), seed.y()));
    std::vector<bool> filled(picture.pixels.size());
    std::vector<QPoint> waiting{seed};
    while (!waiting.empty()) {
        const QPoint at = waiting.back();
        waiting.pop_back();
        if (!QRect(0, 0, picture.width, picture.height).contains(at) || filled[at.y() * picture.width + at.x()])
            continue;
        const bool isAlike = std::ranges::all_of(std::array{0, 8, 16, 24}, [&](int shift) {
            const auto channel = [&](Pixel pixel) { return static_cast<int>(pixel >> shift & 255); };
            return std::abs(channel(picture.at(at.x(), at.y())) - channel(color)) <= rule.tolerance;
        });
        if (isAlike == rule.boundary.has_value())
            continue;
        filled[at.y() * picture.width + at.x()] = true;
        waiting.insert(waiting.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
        if (rule.crossesCorners)
            waiting.insert(waiting.end(),
                           {at + QPoint(1, 1), at - QPoint(1, 1), at + QPoint(1, -1), at - QPoint(1, -1)});
    }
    return filled;
}

/// How often an outline of level and upright lines winds round each pixel.
std::vector<int> windingsOf(const Path& outline, int width, int height) {
    std::vector<int> windings(static_cast<std::size_t>(width) * height);
    for (const Subpath& subpath : subpathsOf(outline)) {
        for (const Segment& edge : subpath.segments) {
            const PixelRect box = edge.bounds().pixelsWithin({0, 0, width, height});
            for (int y = box.top; y < box.bottom; ++y) {
                for (int x = box.left; x < width; ++x)
                    windings[y * width + x] += edge.end().y < edge.start().y ? 1 : -1;
            }
        }
    }
    return windings;
}

class TestSeedFill : public QObject {
    Q_OBJECT
private slots:
    void equalsAPlainFill() {
        constexpr auto kColors = std::to_array<Pixel>({0xff000000, 0xff0a0000, 0xff000b00, 0xff000014, 0xf0000000});
        for (unsigned seed = 0; seed < 300; ++seed) {
            test::Random random(seed);
            Pixmap picture{
                seed % 4 == 0 ? 64 * (1 + random.below(3)) : 1 + random.below(200), 1 + random.below(24), {}};
            const double clutter = random.number(0, 0.8);
            for (int i = 0; i < picture.width * picture.height; ++i)
                picture.pixels.push_back(kColors[random.number(0, 1) < clutter ? 1 + random.below(4) : 0]);
            const SeedRule rule{random.below(2) ? std::optional(kColors[random.below(5)]) : std::nullopt,
                                5 * random.below(4), random.below(2) == 1};
            const QPoint start(random.below(picture.width), random.below(picture.height));

            const std::vector<bool> expected = plainFill(picture, start, rule);
            const PixelSet pixels =
                seedFill(picture.pixels.data(), picture.width, picture.height, start.x(), start.y(), rule);
            const Path outline = outlineOf(pixels, 100'000).value_or(Path());
            const std::vector<int> windings = windingsOf(outline, picture.width, picture.height);
            for (int i = 0; i < picture.width * picture.height; ++i) {
                QCOMPARE(pixels.contains(i % picture.width, i / picture.width), expected[i]);
                QCOMPARE(windings[i], expected[i] ? 1 : 0);
            }
            QVERIFY(outlineOf(pixels, outline.points().size()));
            QVERIFY(outline.isEmpty() || !outlineOf(pixels, outline.points().size() - 1));
        }
    }

    void outlineHasOnlyCorners() {
        const std::vector<Pixel> blank(std::size_t{300} * 200);
        const Path outline = outlineOf(seedFill(blank.data(), 300, 200, 7, 9, {}), 4).value_or(Path());
        QCOMPARE(outline, Path::polyline(Rect{0, 0, 300, 200}.corners(), true));
    }
};

const test::Suite<TestSeedFill> suite;

} // namespace

#include "test_seed_fill.moc"
