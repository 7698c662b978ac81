#include "geometry/inked.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;

namespace {

class TestStroke : public QObject {
    Q_OBJECT
private slots:
    void aRoundStrokeIsAllThatLiesNearThePath() {
        test::Random random(1);
        for (int round = 0; round < 120; ++round) {
            const Path path = random.path(1 + round % 4, {0, 0, 30, 30});
            const double radius = random.number(0.5, 15);
            const Inked inked(path, {2 * radius, Cap::Round, Join::Round});
            for (const Point point : random.points(150, Rect{0, 0, 30, 30}.inflated(radius))) {
                if (const double away = leastAlong(path, point, length); std::abs(away - radius) > 0.04)
                    QCOMPARE(inked(point.x, point.y), away < radius);
            }
        }
    }

    void capsEndALine() {
        const Path line = polyline({{0, 0}, {10, 0}});
        QCOMPARE(Inked(line, {4, Cap::Butt}).polygons.bounds(), (Rect{0, -2, 10, 2}));
        QCOMPARE(Inked(line, {4, Cap::Square}).polygons.bounds(), (Rect{-2, -2, 12, 2}));
        const Inked round(line, {4, Cap::Round});
        QVERIFY(round(11.4, 1.4) && !round(11.45, 1.45));
    }

    void joinsTurnACorner() {
        const Path corner = polyline({{0, 0}, {10, 0}, {10, 10}});
        QVERIFY(Inked(corner, {4, Cap::Butt, Join::Miter, 1.42})(11.9, -1.9));
        QVERIFY(!Inked(corner, {4, Cap::Butt, Join::Miter, 1.41})(11.1, -1.1));
        const Inked round(corner, {4, Cap::Butt, Join::Round});
        QVERIFY(round(11.4, -1.4) && !round(11.45, -1.45));
        const Inked bevel(corner, {4, Cap::Butt, Join::Bevel});
        QVERIFY(bevel(10.95, -0.95) && !bevel(11.05, -1.05));
    }

    void aReversalHasNoSpike() {
        const Path back = polyline({{0, 0}, {10, 0}, {3, 0}});
        QCOMPARE(Inked(back, {4}).polygons.bounds(), (Rect{0, -2, 10, 2}));
        QVERIFY(Inked(back, {4})(6, 1));
        QVERIFY(Inked(back, {4, Cap::Butt, Join::Round})(11.9, 0));
    }

    void aCuspIsRound() {
        Path cusp;
        cusp.cubicTo({100, 100}, {0, 100}, {100, 0}); // It stops at (50, 75).
        const Inked inked(cusp, {10});
        QVERIFY(inked(50, 79.9) && inked(53.5, 78.5));
        QVERIFY(!inked(50, 80.1) && !inked(53.6, 78.6));
    }

    void aHandleLostInRoundingDoesNotTurnTheCap() {
        Path path;
        path.cubicTo({0, 1e-4}, {100, 0}, {100, 1e-4});
        QVERIFY((Rect{0, -5, 100, 5}).inflated(0.01).contains(Inked(path, {10}).polygons.bounds()));
    }

    void aStrokeWiderThanItsCircleIsADisc() {
        const Inked inked(Path::ellipse({}, {2, 2}), {20});
        QVERIFY(inked(0.1, 0.2) && inked(5, 3) && inked(-11.9, 0.1) && !inked(0.1, 12.1));
    }

    void aSubpathOfNoLengthShowsItsCaps() {
        const Path dot = polyline({{5, 5}}, true);
        QVERIFY(!Inked(dot, {4, Cap::Butt})(5.1, 5.1));
        QCOMPARE(Inked(dot, {4, Cap::Square}).polygons.bounds(), (Rect{3, 3, 7, 7}));
        QVERIFY(Inked(dot, {4, Cap::Round})(6.4, 6.4) && !Inked(dot, {4, Cap::Round})(6.5, 6.5));
        QVERIFY(Inked(polyline({{5, 5}}), {4, Cap::Round}).polygons.points.empty());
    }

    void dashesFollowTheirPattern() {
        // An odd list is repeated: on 3, off 1, on 2, off 3, on 1, off 2; and it starts 1 in.
        const Inked inked(polyline({{0, 0}, {24, 0}}), {.dash = {{3, 1, 2}, 1}});
        QString seen;
        for (int x = 0; x < 14; ++x)
            seen += inked(x + 0.5, 0.1) ? '#' : '.';
        QCOMPARE(seen, "##.##...#..###");
    }

    void dashesAreMeasuredAlongTheCurve() {
        const double radius = 100;
        const Inked inked(Path::ellipse({}, {radius, radius}), {.width = 2, .dash = {{7, 3}}});
        const auto at = [&](double along) {
            return inked(radius * std::cos(along / radius), radius * std::sin(along / radius));
        };
        for (int start = 10; start < 620; start += 10)
            QVERIFY(!at(start - 0.02) && at(start + 0.02) && at(start + 6.98) && !at(start + 7.02));
    }

    void aDashThroughTheStartIsJoined() {
        const Path square = Path::rectangle({0, 0, 10, 10});
        QVERIFY(Inked(square, {.width = 2, .dash = {{6, 4}, 3}})(-0.9, -0.9));
        QVERIFY(Inked(square, {.width = 2, .dash = {{50, 4}}})(-0.9, -0.9));
        QVERIFY(!Inked(square, {.width = 2, .dash = {{6, 4}}})(-0.9, -0.9));
    }

    void dotsLieAlongTheLine() {
        const Inked inked(polyline({{0, 0}, {30, 40}}), {.width = 2, .cap = Cap::Square, .dash = {{0, 10}}});
        QCOMPARE(inked.polygons.ends.size(), 6u);
        QVERIFY(inked(6 - 0.18, 8 + 1.3) && !inked(6 + 0.95, 8 + 0.95));
    }

    void onlyVisibleDashesAreCut() {
        const Inked inked(polyline({{-1e9, 0}, {1e9, 0}}), {.dash = {{6, 4}}}, {0.01, {0, -5, 100, 5}});
        QCOMPARE_LE(inked.polygons.ends.size(), 12u);
        QVERIFY(inked(55.9, 0.1) && !inked(56.1, 0.1));
    }

    void clippingLeavesVisibleDashesAlone() {
        test::Random random(3);
        const Rect window{90, 90, 110, 110};
        for (int round = 0; round < 60; ++round) {
            Path path = random.path(8, {0, 0, 200, 200});
            path.close();
            const StrokeStyle style{3, Cap::Round, Join::Round, 4, {{5, 7}, random.number(-20, 20)}};
            const Inked whole(path, style);
            const Inked clipped(path, style, {0.01, window});
            for (const Point point : random.points(40, window)) {
                QVERIFY(!whole(point.x, point.y) || clipped.polygons.touches(point, FillRule::NonZero, 0.05));
                QVERIFY(!clipped(point.x, point.y) || whole.polygons.touches(point, FillRule::NonZero, 0.05));
            }
        }
    }

    void endlessDashesAreSolid() {
        QCOMPARE(Inked(polyline({{0, 0}, {100, 0}}), {.dash = {{1e-9}}}).polygons.ends.size(), 1u);
    }
};

const test::Suite<TestStroke> suite;

} // namespace

#include "test_stroke.moc"
