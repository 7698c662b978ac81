#include "geometry/arrowheads.h"
#include "geometry/flatten.h"
#include "geometry/inked.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

constexpr int kShapes = static_cast<int>(ArrowShape::Bar) + 1;

class TestArrowheads : public QObject {
    Q_OBJECT
private slots:
    void aTriangleHasItsSize() {
        const Path line = polyline({{0, 0}, {100, 0}});
        QCOMPARE(Inked(line, {.width = 2, .endArrow = {ArrowShape::Triangle, 8}}).polygons.bounds(),
                 (Rect{0, -6, 100, 6}));
        const Inked inked(line, {.width = 2, .startArrow = {ArrowShape::Triangle, 40, false}});
        QVERIFY(inked(39.9, 14.9) && !inked(40.1, 14.9) && inked(2, 0.7) && !inked(2, 0.8));
    }

    void everyTipLandsOnItsEnd() {
        for (int shape = 1; shape < kShapes; ++shape) {
            for (const Cap cap : {Cap::Butt, Cap::Round, Cap::Square}) {
                const Arrowhead head{static_cast<ArrowShape>(shape)};
                const Inked inked(polyline({{0, 0}, {100, 0}}),
                                  {.width = 4, .cap = cap, .startArrow = head, .endArrow = head});
                QCOMPARE_NEAR(inked.polygons.bounds().left, 0, 0.011);
                QCOMPARE_NEAR(inked.polygons.bounds().right, 100, 0.011);
            }
        }
    }

    void theLineMeetsEachHeadAndShowsNowhereInIt() {
        const Path line = polyline({{-100, 0}, {0, 0}});
        for (int shape = 1; shape < kShapes; ++shape) {
            for (const Cap cap : {Cap::Butt, Cap::Round, Cap::Square}) {
                const StrokeStyle style{.width = 2, .cap = cap, .endArrow = {static_cast<ArrowShape>(shape), 10}};
                const Inked whole(line, style);
                Polygons head;
                flatten(withArrowheads(line, style).heads, {}, head);
                for (const double y : {-0.97, 0.01, 0.97}) {
                    // From the shaft the ink is unbroken up to the head, and from there on it is the head's alone.
                    bool hasMet = false;
                    for (int i = -800; i < 40; ++i) {
                        const Point point{i / 20.0 + 0.001, y};
                        hasMet = hasMet || head.touches(point, FillRule::NonZero);
                        QCOMPARE(whole(point), !hasMet || head.touches(point, FillRule::NonZero));
                    }
                }
            }
        }
    }

    void aHeadFollowsItsArc() {
        // A chord of 20 in a circle of radius 20 spans 60°, so the base lies across the arc there.
        Path arc;
        arc.addArc({{}, {20, 20}, {180}, {180}});
        const Inked inked(arc, {.width = 1, .endArrow = {ArrowShape::Triangle, 20, false}});
        const Point base = Point{} + direction({-60}) * 20;
        const Vec2 axis = normalized(Point{20, 0} - base);
        for (const double side : {-1, 1}) {
            QVERIFY(inked(base + axis * 0.1 + perpendicular(axis) * side * 7.4));
            QVERIFY(!inked(base + axis * 0.1 + perpendicular(axis) * side * 7.6));
        }
    }

    void aClosedPathHasNone() {
        const Path square = Path::rectangle({0, 0, 10, 10});
        QCOMPARE(Inked(square, {.startArrow = {ArrowShape::Dot}, .endArrow = {ArrowShape::Bar}}).polygons.points,
                 Inked(square, {}).polygons.points);
    }

    void inkStaysWithinItsReach() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Path path = random.path(1 + random.below(3), {0, 0, random.number(0, 60), 20});
            const Arrowhead head{static_cast<ArrowShape>(random.below(kShapes)), random.number(0.01, 12),
                                 random.below(2) == 0};
            const Pen pen{static_cast<PenShape>(random.below(5)), random.number(0.1, 3), {random.number(0, 360)}};
            const StrokeStyle style{
                .width = random.number(0.1, 9), .pen = pen, .startArrow = head, .endArrow = head};
            const Rect ink = Inked(path, style).polygons.bounds();
            QVERIFY(ink.isNull() || path.bounds().inflated(reachOf(style) + 0.03).contains(ink));
            QVERIFY(path.reversed().reversed() == path);
        }
    }
};

const Suite<TestArrowheads> suite;

} // namespace

#include "test_arrowheads.moc"
