#include "render/pixel_sets.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

Path line(Point from, Point to) { return Path::polyline(std::array{from, to}, false); }

Cells hairline(Path path, StrokeStyle style = {}, int side = 64) {
    style.isHairline = true;
    return inkOf(stroked(std::move(path), std::move(style)), side);
}

/// The textbook loop, from the upper end.
Cells bresenham(Cell from, Cell to) {
    if (to.second < from.second)
        std::swap(from, to);
    auto [x, y] = from;
    const int across = std::abs(to.first - x);
    const int down = to.second - y;
    const int major = std::max(across, down);
    const int minor = std::min(across, down);
    const int side = to.first < x ? -1 : 1;
    Cells cells;
    for (int i = 0, decision = 2 * minor - major; i <= major; ++i) {
        cells.emplace(x, y);
        x += across == major || decision > 0 ? side : 0;
        y += across != major || decision > 0 ? 1 : 0;
        decision += 2 * minor - (decision > 0 ? 2 * major : 0);
    }
    return cells;
}

Cells inFourQuarters(const Cells& quarter, int center) {
    Cells cells;
    for (const auto& [x, y] : quarter)
        cells.insert({{center + x, center + y},
                      {center - x, center + y},
                      {center + x, center - y},
                      {center - x, center - y}});
    return cells;
}

/// The textbook loop, less the pixel on the diagonal where that only doubles a corner.
Cells midpointCircle(int center, int radius) {
    Cells quarter;
    for (int x = 0, y = radius, decision = 1 - radius; x <= y; ++x) {
        if (x < y || !quarter.contains({x - 1, y}))
            quarter.insert({{x, y}, {y, x}});
        decision += decision < 0 ? 2 * x + 3 : 2 * (x - y--) + 5;
    }
    return inFourQuarters(quarter, center);
}

/// The midpoint test, down each column while the slope is below 1, and along each row after.
Cells midpointEllipse(int center, int a, int b) {
    const auto isInside = [&](double x, double y) { return b * b * x * x + a * a * y * y < 1.0 * a * a * b * b; };
    Cells quarter;
    for (int x = 0, y = b; b * b * x <= a * a * y; y -= isInside(++x, y - 0.5) ? 0 : 1)
        quarter.emplace(x, y);
    for (int x = a, y = 0; a * a * y <= b * b * x; x -= isInside(x - 0.5, ++y) ? 0 : 1)
        quarter.emplace(x, y);
    return inFourQuarters(quarter, center);
}

/// How many pixels have other than two neighbours: none in a thin loop, and the two ends of a thin line.
int irregular(const Cells& cells) {
    return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) {
        return std::ranges::count_if(block(cell.first - 1, cell.second - 1, 3, 3),
                                     [&](Cell near) { return cells.contains(near); }) != 3;
    }));
}

/// In order of x.
std::vector<int> runsOf(const Cells& cells) {
    std::vector<int> runs;
    for (int last = -9; const Cell& cell : cells) {
        if (std::exchange(last, cell.first) + 1 < cell.first)
            runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

class TestPixelLines : public QObject {
    Q_OBJECT
private slots:
    void linesAreBresenhamsFromEitherEnd() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Point a = random.point({-40, -40, 80, 80});
            const Point b = random.point({0, 0, 32, 32});
            const auto cell = [](Point p) { return Cell(qFloor(p.x), qFloor(p.y)); };
            Cells expected = bresenham(cell(a), cell(b));
            std::erase_if(expected, [](Cell c) { return !QRect(0, 0, 32, 32).contains(c.first, c.second); });
            QCOMPARE(hairline(line(a, b), {}, 32), expected);
            QCOMPARE(inkOf(stroked(line(b, a), {random.number(0.01, 0.99)}), 32), expected);
        }
    }

    void aStrokeOfOnePixelKeepsItsGeometry() {
        QCOMPARE(inkOf(stroked(line({0, 5.5}, {10, 5.5}), {1})), block(0, 5, 10, 1));
        QCOMPARE(hairline(line({0, 5.5}, {10, 5.5})), block(0, 5, 11, 1));
    }

    void rectanglesKeepTheirCorners() {
        Cells expected = block(2, 3, 9, 6);
        for (const Cell& inner : block(3, 4, 7, 4))
            expected.erase(inner);
        QCOMPARE(hairline(Path::rectangle({2, 3, 10, 8})), expected);
    }

    void circlesAreMidpointCircles() {
        for (int radius = 1; radius < 64; ++radius) {
            const Path circle = Path::ellipse({64, 64}, {1.0 * radius, 1.0 * radius});
            QCOMPARE(hairline(circle, {}, 128), midpointCircle(64, radius));
            const Transform turn = Transform::rotation({radius * 7.0}).about({64, 64});
            QCOMPARE(hairline(circle.reversed().transformed(turn), {}, 128), midpointCircle(64, radius));
        }
    }

    void ellipsesAreMidpointEllipses() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const int a = 8 + random.below(22);
            const int b = 8 + random.below(22);
            const Cells drawn = hairline(Path::ellipse({32, 32}, {1.0 * a, 1.0 * b}));
            QCOMPARE(irregular(drawn), 0);
            // Only where the two regions meet, in each quarter, can a pixel double a corner or be left out.
            Cells different;
            std::ranges::set_symmetric_difference(drawn, midpointEllipse(32, a, b),
                                                  std::inserter(different, different.end()));
            QCOMPARE_LE(different.size(), 4U);
        }
    }

    void ellipsesAndRoundedBoxesAreSymmetricAnywhere() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Rect box = Rect::at(random.point({1, 1, 3, 3}), random.point({1, 1, 28, 28}) - Point{});
            const double radius = random.number(0.5, 8);
            const Path path = round % 2
                                  ? Path::ellipse(box.center(), box.size() / 2)
                                  : Path::rectangle(box.united(box.topLeft() + Vec2{18, 18}), {radius, radius});
            const Cells drawn = hairline(path, {}, 34);
            const int across = drawn.begin()->first + drawn.rbegin()->first;
            const auto [top, bottom] = std::ranges::minmax(drawn, {}, &Cell::second);
            const int down = top.second + bottom.second;
            QCOMPARE(mapped(drawn, [&](int x, int y) { return Cell(across - x, y); }), drawn);
            QCOMPARE(mapped(drawn, [&](int x, int y) { return Cell(x, down - y); }), drawn);
        }
    }

    void arcsLieOnTheirCircles() {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const int radius = 12 + random.below(18);
            Path arc;
            arc.addArc({{32, 32}, {1.0 * radius, 1.0 * radius}, {random.number(0, 360)}, {random.number(30, 330)}});
            const Cells drawn = hairline(arc);
            QVERIFY(std::ranges::includes(midpointCircle(32, radius), drawn));
            QCOMPARE(irregular(drawn), 2);
            QCOMPARE(hairline(arc.reversed()), drawn);
        }
    }

    void otherCurvesAreThinFromEitherEnd() {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            Path wave;
            wave.moveTo(random.point({1, 10, 3, 50}));
            wave.cubicTo(random.point({20, 0, 25, 60}), random.point({40, 0, 45, 60}),
                         random.point({60, 10, 62, 50}));
            QCOMPARE(irregular(hairline(wave)), 2);
            QCOMPARE(hairline(wave.reversed()), hairline(wave));

            const Cells tilted =
                hairline(Path::ellipse({32, 32}, {random.number(20, 30), random.number(10, 19)})
                             .transformed(Transform::rotation({random.number(5, 85)}).about({32, 32})));
            QCOMPARE(irregular(tilted), 0);
            QCOMPARE(mapped(tilted, [](int x, int y) { return Cell(64 - x, 64 - y); }), tilted);
        }
    }

    void hugeGeometryIsDrawnWhereItIsSeen() {
        QCOMPARE(hairline(line({-1e9, -1e9}, {1e9, 1e9})), bresenham({0, 0}, {63, 63}));
        QCOMPARE(hairline(Path::ellipse({32, 1e8 + 5}, {1e8, 1e8})), block(0, 5, 64, 1));
        QCOMPARE(hairline(line({-6e8, 5}, {1e9, 5}), {.dash = {{4, 2}}}),
                 hairline(line({0, 5}, {99, 5}), {.dash = {{4, 2}}}));
        QCOMPARE(hairline(Path::ellipse({}, {1e30, 1e30}), {.dash = {{4, 2}}}), Cells());
    }

    void dashesAreAsLongOnADiagonal() {
        const StrokeStyle dashed{.dash = {{7, 3}}};
        QCOMPARE(runsOf(hairline(line({0, 0}, {39, 0}), dashed)), std::vector(4, 7));
        QCOMPARE(runsOf(hairline(line({0, 0}, {34, 34}), dashed)), std::vector(5, 5)); // 7 / √2
        QCOMPARE(runsOf(hairline(line({0, 0}, {18, 18}), {.dash = {{1, 1}}})), std::vector(10, 1));
        QCOMPARE(runsOf(hairline(line({0, 0}, {11, 0}), {.cap = Cap::Round, .dash = {{0, 4}}})).front(), 1);
        QCOMPARE(runsOf(hairline(line({0, 0}, {18, 0}), {.dash = {{7, 3}, 5}})), std::vector({2, 7, 4}));
        QCOMPARE(runsOf(hairline(line({0, 0}, {26, 0}), {.dash = {{7, 3}, 0, true}})), std::vector(3, 7));
    }

    void aBitmapPenIsStampedOnEachPixel() {
        const Pen pen{.shape = PenShape::Bitmap, .bitmap = {3, {0b101, 0, 0b001}}};
        Cells expected;
        for (const auto& [x, y] : bresenham({5, 6}, {30, 17}))
            expected.insert({{x - 1, y - 1}, {x + 1, y - 1}, {x - 1, y + 1}});
        QCOMPARE(inkOf(stroked(line({5, 6.9}, {30.3, 17}), {.width = 3, .pen = pen})), expected);
    }

    void arrowheadsAreSymmetricAndEndOnTheLastPixel() {
        using enum ArrowShape;
        for (const ArrowShape shape : {Triangle, Open, Stealth, HollowTriangle, Diamond, Dot, Ring, Square, Bar}) {
            const Cells drawn =
                hairline(line({4, 20}, {56, 20}), {.startArrow = {shape, 8}, .endArrow = {shape, 8}});
            QCOMPARE(mapped(drawn, [](int x, int y) { return Cell(x, 40 - y); }), drawn);
            QCOMPARE(mapped(drawn, [](int x, int y) { return Cell(60 - x, y); }), drawn);
            QCOMPARE(runsOf(drawn).size(), 1U);
            QCOMPARE(drawn.rbegin()->first, 56);
        }
    }

    void aFillMeetsItsThinOutline() {
        Random random(6);
        for (int round = 0; round < 60; ++round) {
            const Shared<Path> path =
                round % 2 ? Path::ellipse(random.point({30, 30, 34, 34}), random.point({2, 2, 28, 28}) - Point{})
                          : Path::polyline(random.points(3, {0, 0, 63, 63}), true);
            const auto outline = scene::share({scene::Shape{path, StrokeStyle{.isHairline = true}, kBlack}});
            const Cells drawn = inkOf(outline);
            Cells expected;
            for (const auto& [x, y] : drawn)
                expected.merge(block(x, y, 1, std::prev(drawn.lower_bound({x + 1, 0}))->second - y + 1));
            QCOMPARE(inkOf(grouped({scene::share({scene::Shape{path, FillRule::NonZero, kWhite}}), outline})),
                     expected);
        }
    }
};

const Suite<TestPixelLines> suite;

} // namespace

#include "test_pixel_lines.moc"
