#include "geometry/inked.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

/// How many times its own size the pen must be to reach an offset from its centre.
using Gauge = double (*)(Vec2);

class TestPens : public QObject {
    Q_OBJECT
private slots:
    void aPenCoversAllThatItPassesOver_data() {
        QTest::addColumn<Pen>("pen");
        QTest::addColumn<Gauge>("gauge");
        const auto row = [](const char* name, const Pen& pen, Gauge gauge) { QTest::newRow(name) << pen << gauge; };
        row("square", {PenShape::Square}, [](Vec2 v) { return 2 * std::max(std::abs(v.x), std::abs(v.y)); });
        row("diamond", {PenShape::Diamond}, [](Vec2 v) { return 2 * (std::abs(v.x) + std::abs(v.y)); });
        row("ellipse", {PenShape::Ellipse}, [](Vec2 v) { return 2 * length(v); });
        row("triangle, given with an inner point",
            {.shape = PenShape::Polygon, .polygon = {{0, -0.5}, {-0.5, 0.5}, {0.1, 0.1}, {0.5, 0.5}}},
            [](Vec2 v) { return std::max(2 * v.y, 4 * std::abs(v.x) - 2 * v.y); });
        row("bitmap of a cross", {.shape = PenShape::Bitmap, .bitmap = {3, {0b010, 0b111, 0b010}}}, [](Vec2 v) {
            const auto [near, far] = std::minmax({std::abs(v.x), std::abs(v.y)});
            return std::max(2 * far, 6 * near);
        });
    }

    void aPenCoversAllThatItPassesOver() {
        QFETCH(Pen, pen);
        QFETCH(Gauge, gauge);
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            pen.aspect = random.number(0.4, 1.5);
            pen.tilt = {round % 2 ? random.number(-180, 180) : 0};
            const double width = random.number(6, 40);
            const Transform toPen =
                Transform::scaling(1 / width, 1 / (width * pen.aspect)) * Transform::rotation(-pen.tilt);
            const Path path = round % 4 == 0 ? polyline({{5, 5}, {20, 5}, {20, 20}, {20, 9}, {5, 5}}, true)
                                             : random.path(3, {0, 0, 30, 30});
            const Inked inked(path, {.width = width, .pen = pen});
            for (const Point point : random.points(100, Rect{0, 0, 30, 30}.inflated(width / 2))) {
                const double needed = leastAlong(path, point, [&](Vec2 offset) { return gauge(toPen(offset)); });
                if (std::abs(needed - 1) > 0.1)
                    QCOMPARE(inked(point), needed < 1);
            }
        }
    }

    void aSquarePenIsWiderOnADiagonal() {
        const StrokeStyle style{.width = 3, .pen = Pen{PenShape::Square}};
        QCOMPARE(Inked(polyline({{0, 0}, {20, 0}}), style).polygons.bounds(), (Rect{-1.5, -1.5, 21.5, 1.5}));
        const Inked diagonal(polyline({{0, 0}, {20, 20}}), style);
        QVERIFY(diagonal(11.49, 8.51) && !diagonal(11.51, 8.49));
    }

    void aNibHasNoThickness() {
        const StrokeStyle style{.width = 4, .pen = Pen{.shape = PenShape::Nib, .tilt = {90}}};
        const Inked inked(polyline({{0, 0}, {10, 0}, {10, 10}, {0, 20}}), style);
        QVERIFY(inked(5, 1.9) && !inked(5, 2.1) && !inked(-0.1, 0));
        QVERIFY(!inked(10.01, 5) && !inked(9.99, 5));
        QVERIFY(inked(5, 16.9) && !inked(5, 17.1));
    }

    void aSpanPenKeepsToAnAxis() {
        const StrokeStyle style{.width = 4, .pen = Pen{PenShape::Span}};
        QCOMPARE(Inked(polyline({{0, 0}, {20, 10}}), style).polygons.bounds(), (Rect{0, -2, 20, 12}));
        QCOMPARE(Inked(polyline({{0, 0}, {-10, 20}}), style).polygons.bounds(), (Rect{-12, 0, 2, 20}));
        const Inked ring(Path::ellipse({}, {50, 50}), style);
        QVERIFY(ring(30, 41.9) && !ring(30, 42.1) && ring(-41.9, 30) && !ring(-42.1, 30));
    }

    void eachDashIsSwept() {
        const Inked inked(polyline({{0, 0}, {40, 0}}),
                          {.width = 4, .dash = {{2, 8}}, .pen = Pen{PenShape::Diamond}});
        QVERIFY(inked(8.1, 0.01) && inked(13.9, 0.01) && inked(11, 1.9));
        QVERIFY(!inked(7.9, 0.01) && !inked(14.1, 0.01) && !inked(9, 1.1));
    }

    void fittedDashesLandOnBothEnds() {
        // Four dashes and three gaps make 36, which is stretched to 39.
        const Inked inked(polyline({{0, 0}, {39, 0}}), {.dash = {{6, 4}, 3, true}});
        QCOMPARE(inked.polygons.ends.size(), 4u);
        QVERIFY(inked(0.01, 0.1) && inked(6.49, 0.1) && !inked(6.51, 0.1) && !inked(32.49, 0.1) &&
                inked(32.51, 0.1) && inked(38.99, 0.1));
    }

    void fittedDashesAreCentredOnCorners() {
        const Inked inked(Path::rectangle({0, 0, 44, 27}), {.dash = {{6, 4}, 0, true}});
        QCOMPARE(inked.polygons.ends.size(), 2u * (4 + 3));
        QVERIFY(inked(-0.4, -0.4) && inked(44.4, -0.4) && inked(44.4, 27.4) && inked(-0.4, 27.4));
        QVERIFY(inked(3.29, 0.1) && !inked(3.31, 0.1) && inked(0.1, 2.69) && !inked(0.1, 2.71));
    }

    void fittedDashesCloseRoundACircle() {
        // 2π × 20 holds 12.57 periods, so there are 13.
        const Inked inked(Path::ellipse({}, {20, 20}), {.dash = {{6, 4}, 0, true}});
        for (int dash = 0; dash < 13; ++dash) {
            const auto at = [&](double share) {
                return inked(Point{} + direction({(dash + share) * 360 / 13}) * 20);
            };
            QVERIFY(at(-0.29) && at(0.29) && !at(0.31) && !at(0.69));
        }
    }
};

const Suite<TestPens> suite;

} // namespace

#include "test_pens.moc"
