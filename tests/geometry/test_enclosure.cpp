#include "geometry/enclosure.h"
#include "geometry/measures.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using std::numbers::pi;

namespace {

using Barriers = std::vector<Barrier>;

Barrier stroked(const Path& path) { return {path, {}, path.bounds()}; }
Barrier line(Point from, Point to) { return stroked(Path::polyline(std::array{from, to}, false)); }
Barrier circle(Point center, double radius) { return stroked(Path::ellipse(center, {radius, radius})); }
Barrier box(const Rect& rect) { return stroked(Path::rectangle(rect)); }

Barrier opaque(Barrier barrier) {
    barrier.fill = FillRule::NonZero;
    barrier.isOpaque = true;
    return barrier;
}

Path regionAt(Barriers barriers, Point point, double gap = 0, const Transform& transform = {}) {
    for (Barrier& barrier : barriers) {
        barrier.transform = transform;
        barrier.bounds = barrier.path->bounds(transform);
    }
    Walls walls(std::move(barriers), gap);
    return enclosureAt(walls, transform(point)).path;
}

/// The cells of a fine grid that can be reached from one without touching an outline.
class FineRaster {
public:
    static constexpr int kSide = 400;
    static constexpr double kCell = 0.25;

    static Point centerOf(int cell) {
        return Point{} + Vec2{cell % kSide + 0.5, std::floor(1.0 * cell / kSide) + 0.5} * kCell;
    }

    explicit FineRaster(const Barriers& barriers) {
        for (const Barrier& barrier : barriers) {
            for (const Segment& segment : test::segmentsOf(*barrier.path)) {
                for (int i = 0; i <= 2500; ++i) {
                    const Point at = segment.at(i / 2500.0);
                    m_isWall[static_cast<int>(at.y / kCell) * kSide + static_cast<int>(at.x / kCell)] = true;
                }
            }
        }
    }

    bool isWall(int cell) const { return m_isWall[cell]; }

    /// The outlines must close it off from the grid's edge.
    std::vector<int> reachedFrom(int seed) const {
        std::vector<bool> isSeen = m_isWall;
        std::vector<int> cells{seed};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const int next : {cells[i] - 1, cells[i] + 1, cells[i] - kSide, cells[i] + kSide}) {
                if (!isSeen[next])
                    cells.push_back(next);
                isSeen[next] = true;
            }
        }
        return cells;
    }

private:
    std::vector<bool> m_isWall = std::vector<bool>(std::size_t{kSide} * kSide);
};

class TestEnclosure : public QObject {
    Q_OBJECT
private slots:
    void areaFollowsItsFormula_data() {
        QTest::addColumn<Barriers>("barriers");
        QTest::addColumn<Point>("point");
        QTest::addColumn<double>("area");
        QTest::addColumn<int>("segments");
        const Barrier square = box({0, 0, 100, 100});
        const Barrier disc = circle({50, 50}, 50);
        const auto row = [](const char* name, const Barriers& barriers, Point point, double area, int segments) {
            QTest::newRow(name) << barriers << point << area << segments;
        };
        row("lines that overshoot", {line({-9, 0}, {50, 0}), line({0, -9}, {0, 50}), line({44, -3}, {-4, 33})},
            {5, 5}, 600, 3);
        row("a T-junction", {square, line({30, 0}, {30, 100})}, {5, 5}, 3000, 4);
        row("lines that overlap", {square, box({100, 20, 150, 60}), line({10, 0}, {130, 0})}, {5, 5}, 10000, 4);
        row("a loose end", {square, line({-5, 50}, {60, 40})}, {5, 5}, 10000, 4);
        row("a hole", {square, circle({50, 50}, 20), circle({50, 50}, 5)}, {5, 50}, 10000 - 400 * pi, 8);
        row("a tethered hole", {square, box({40, 40, 60, 60}), line({0, 50}, {40, 50})}, {5, 5}, 9600, 8);
        row("holes in a row", {square, box({20, 40, 30, 50}), box({50, 40, 60, 50}), line({5, 80}, {50, 80})},
            {5, 45}, 9800, 12);
        row("a lens", {circle({0, 0}, 50), circle({50, 0}, 50)}, {25, 0}, 2500 * (2 * pi / 3 - std::sqrt(0.75)), 4);
        row("a corner cut off by a tangent circle", {square, disc}, {3, 3}, 2500 - 625 * pi, 3);
        row("a circle that touches four lines", {square, disc}, {50, 50}, 2500 * pi, 4);
        row("three circles that touch",
            {circle({0, 0}, 50), circle({100, 0}, 50), circle({50, std::sqrt(7500)}, 50)}, {50, 29},
            2500 * (std::numbers::sqrt3 - pi / 2), 4);
        row("circles that touch within", {disc, circle({35, 30}, 25), circle({65, 70}, 25)}, {85, 30}, 625 * pi, 9);
        row("a chord that ends on its circle", {disc, line({20, 10}, {80, 90})}, {80, 30}, 1250 * pi, 4);
        row("one circle twice", {disc, stroked(disc.path->transformed(Transform::rotation({17}).about({50, 50})))},
            {50, 50}, 2500 * pi, 5);
        row("a hidden line", {line({-9, 50}, {109, 50}), opaque(square)}, {5, 5}, 10000, 4);
        row("a hidden corner", {square, opaque(circle({100, 100}, 50))}, {95, 95}, 2500 * pi, 4);
        row("a bitten corner", {square, opaque(circle({100, 100}, 50))}, {5, 5}, 10000 - 625 * pi, 5);
    }

    void areaFollowsItsFormula() {
        QFETCH(const Barriers, barriers);
        QFETCH(const Point, point);
        QFETCH(const double, area);
        QFETCH(const int, segments);
        for (unsigned seed = 0; seed < 24; ++seed) {
            test::Random random(seed);
            const double scale = seed == 0 ? 1 : std::pow(10, random.number(-0.5, 1.5));
            const Transform transform =
                seed == 0 ? Transform{}
                          : Transform::translation(random.point({-999, -999, 999, 999}) - Point{}) *
                                Transform::rotation({random.number(0, 360)}) * Transform::scaling(scale);
            const Path path = regionAt(barriers, point, seed % 2 * scale, transform);
            QCOMPARE_NEAR(test::areaOf(path) / (scale * scale), area, 1e-3);
            QCOMPARE_LE(std::ssize(test::segmentsOf(path)), segments);
        }
    }

    void closesGapsUpToTheSetSize() {
        const Barriers shortOfTheWall{line({0, 0}, {100, 0}), line({100, 0}, {100, 100}),
                                      line({100, 100}, {-9, 100}), line({0, 0}, {0, 97})};
        QVERIFY(regionAt(shortOfTheWall, {50, 50}, 2.9).isEmpty());
        const Path closed = regionAt(shortOfTheWall, {50, 50}, 3);
        QCOMPARE_NEAR(test::areaOf(closed), 10000, 1e-6);
        QCOMPARE(test::segmentsOf(closed).size(), 4U);

        // Two necks 1 wide part the corner from the rest.
        const Barriers nearlyTangent{box({0, 0, 100, 100}), circle({50, 50}, 49)};
        QCOMPARE_NEAR(test::areaOf(regionAt(nearlyTangent, {5, 5}, 2)), 2500 - 49 * 49 * pi / 4, 1);
        QCOMPARE_NEAR(test::areaOf(regionAt(nearlyTangent, {5, 5}, 0.5)), 10000 - 49 * 49 * pi, 1e-3);
    }

    void gapsCutOffNoNook() {
        const Barriers nearACorner{box({0, 0, 100, 100}), line({50, 50}, {1, 1.5})};
        QCOMPARE_NEAR(test::areaOf(regionAt(nearACorner, {80, 20}, 3)), 10000, 1e-6);
        const Barriers thinRing{circle({0, 0}, 50), circle({0, 0}, 49)};
        QCOMPARE_NEAR(test::areaOf(regionAt(thinRing, {49.5, 1}, 3)), 99 * pi, 1e-3);
    }

    void saysWhatIsOpenOrTooMuchWork() {
        Walls walls({circle({0, 0}, 50), circle({110, 0}, 50), circle({55, 90}, 50), circle({55, -90}, 50)}, 1);
        QCOMPARE(enclosureAt(walls, {55, 0}).outcome, Enclosure::Outcome::Open);
        QCOMPARE(enclosureAt(walls, {0, 0}, 10).outcome, Enclosure::Outcome::Unfinished);
        Walls none({}, 1);
        QCOMPARE(enclosureAt(none, {}).outcome, Enclosure::Outcome::Open);
    }

    void isTheSameOverItsOwnFill() {
        const Rect frame{0, 0, 100, 100};
        for (unsigned seed = 100; seed < 140; ++seed) {
            test::Random random(seed);
            Barriers barriers{box(frame)};
            for (int i = 0; i < 4; ++i) {
                barriers.push_back(stroked(random.path(1 + random.below(2), frame)));
                const double radius = random.number(3, 22); // Compilers work out arguments in different orders.
                barriers.push_back(circle(random.point({25, 25, 75, 75}), radius));
            }
            const Point point = random.point(frame);
            const Path first = regionAt(barriers, point, seed % 2 * 2);
            QVERIFY(test::polygonsOf(first).touches(point, FillRule::EvenOdd, 0.01));
            barriers.insert(barriers.begin(), opaque(stroked(first)));
            barriers.front().isStroked = false;
            QCOMPARE_NEAR(test::areaOf(regionAt(barriers, point, seed % 2 * 2)), test::areaOf(first), 0.05);
        }
    }

    /// The region holds all that a raster fill reaches; and the regions tile the frame.
    void agreesWithAFineRaster() {
        const Rect frame{2, 2, 98, 98};
        for (unsigned seed = 0; seed < 12; ++seed) {
            test::Random random(seed);
            Barriers barriers{box(frame)};
            for (int i = 0; i < 3; ++i) {
                barriers.push_back(stroked(random.path(1 + random.below(2), frame)));
                barriers.push_back(circle(random.point({25, 25, 75, 75}), random.number(3, 22)));
            }
            const FineRaster raster(barriers);
            Walls walls(barriers, 0);
            std::vector<bool> isDone(std::size_t{FineRaster::kSide} * FineRaster::kSide);
            std::vector<double> areas;
            for (int cell = 0; cell < std::ssize(isDone); ++cell) {
                const Point point = FineRaster::centerOf(cell);
                if (isDone[cell] || raster.isWall(cell) || !frame.contains(point))
                    continue;
                const Path path = enclosureAt(walls, point).path;
                const Polygons region = test::polygonsOf(path);
                const std::vector<int> reached = raster.reachedFrom(cell);
                for (std::size_t i = 0; i < reached.size(); ++i) {
                    isDone[reached[i]] = true;
                    QVERIFY(i % 37 != 0 || region.touches(FineRaster::centerOf(reached[i]), FillRule::EvenOdd));
                }
                // The raster takes a narrow neck for a wall, and so meets some regions twice.
                const double area = test::areaOf(path);
                if (std::ranges::none_of(areas, [&](double known) { return std::abs(known - area) < 1e-6; }))
                    areas.push_back(area);
            }
            const double total = std::accumulate(areas.begin(), areas.end(), 0.0);
            // The sides of a hairpin, up to 100 long, count as touching within 0.01.
            QCOMPARE_LE(total, frame.width() * frame.height() + 0.5);
            // The raster misses only regions that are thinner than its cells.
            QCOMPARE_GE(total, frame.width() * frame.height() - 3);
        }
    }
};

const test::Suite<TestEnclosure> suite;

} // namespace

#include "test_enclosure.moc"
