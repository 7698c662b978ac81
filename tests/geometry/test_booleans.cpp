#include "geometry/booleans.h"
#include "geometry/measures.h"
#include "geometry/offsetting.h"
#include "geometry/path_data.h"
#include "geometry/recovery.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;
using enum SetOperation;

namespace {

constexpr double kPi = std::numbers::pi;

Path circle(Point center, double radius) { return Path::ellipse(center, {radius, radius}); }

Path of(SetOperation operation, const Path& first, const Path& second) {
    return combined(operation, std::array{Region{first}, Region{second}});
}

bool covers(SetOperation operation, const std::vector<bool>& inside) {
    const auto count = std::ranges::count(inside, true);
    switch (operation) {
    case Union: return count > 0;
    case Difference: return inside[0] && count == 1;
    case Intersection: return count == std::ssize(inside);
    case Exclusion: break;
    }
    return count % 2 == 1;
}

class TestBooleans : public QObject {
    Q_OBJECT
private slots:
    void slicesFollowTheirCurve() {
        Random random(1);
        for (const Segment& segment : segmentsOf(random.path(60, {0, 0, 100, 100}))) {
            const double from = random.number(0, 1);
            const double to = random.number(0, 1);
            const Segment part = sliced(segment, from, to);
            QCOMPARE_NEAR(distance(part.start(), segment.at(from)), 0, 1e-9);
            QCOMPARE_NEAR(distance(part.end(), segment.at(to)), 0, 1e-9);
            QCOMPARE_NEAR(distance(segment.at(nearestOn(segment, part.at(0.4))), part.at(0.4)), 0, 1e-6);
        }
    }

    void twoCirclesGiveExactArcs_data() {
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("away");
        QTest::newRow("ordinary") << 50.0 << 0.0;
        QTest::newRow("tiny") << 1e-9 << 0.0;
        QTest::newRow("huge") << 1e12 << 0.0;
        QTest::newRow("far from the origin") << 50.0 << 1e7;
    }
    void twoCirclesGiveExactArcs() {
        QFETCH(double, radius);
        QFETCH(double, away);
        const Path left = circle({away, away}, radius);
        const Path right = circle({away + radius, away}, radius);
        const double lens = 2 * kPi / 3 - std::sqrt(0.75);
        for (const auto& [operation, area, arcs] : {std::tuple{Union, 2 * kPi - lens, 8},
                                                    {Difference, kPi - lens, 6},
                                                    {Intersection, lens, 4},
                                                    {Exclusion, 2 * kPi - 2 * lens, 12}}) {
            const Path result = of(operation, left, right);
            QCOMPARE_NEAR(areaOf(result) / radius / radius, area, 1e-8);
            QCOMPARE(countOf(result, Segment::Kind::Conic), arcs);
            QCOMPARE(std::ssize(segmentsOf(result)), arcs);
        }
    }

    void rectanglesKeepTheirVeryCoordinates() {
        const Path result = of(Union, Path::rectangle({0.1, 0.1, 2.3, 1.7}), Path::rectangle({1.1, 0.7, 3.3, 2.9}));
        QCOMPARE(result.points().size(), 8U);
        QCOMPARE(std::ranges::count(result.points(), Point{2.3, 0.7}), 1);
        QCOMPARE(std::ranges::count(result.points(), Point{1.1, 1.7}), 1);
    }

    void sharedEdgesLeaveNoTrace() {
        Random random(2);
        for (int i = 0; i < 30; ++i) {
            const Transform turn = Transform::rotation({i == 0 ? 0 : random.number(0, 360)});
            const auto box = [&](const Rect& rect) { return Path::rectangle(rect).transformed(turn); };
            QCOMPARE(segmentsOf(of(Union, box({0, 0, 10, 10}), box({10, 0, 25, 10}))).size(), 4U);
            QCOMPARE(segmentsOf(of(Difference, box({0, 0, 30, 10}), box({10, 0, 30, 10}))).size(), 4U);
            QCOMPARE(segmentsOf(of(Union, box({0, 0, 10, 10}), box({10, 3, 25, 7}))).size(), 8U);
            QVERIFY(of(Intersection, box({0, 0, 10, 10}), box({10, 3, 25, 7})).isEmpty());

            const Path disc = circle({}, 40);
            QVERIFY(of(Exclusion, disc, disc.transformed(turn)).isEmpty());
            const Path same = of(Union, disc, disc.transformed(turn));
            QCOMPARE_NEAR(areaOf(same), 1600 * kPi, 1e-3);
            QCOMPARE_LE(segmentsOf(same).size(), 6U);

            const Path cutter = circle({30, 5}, 25).transformed(turn);
            const Path bite = of(Intersection, disc, cutter);
            const Path rest = of(Difference, disc, cutter);
            const Path mended = of(Union, rest, bite);
            QCOMPARE(mended.closures().size(), 1U);
            QCOMPARE_NEAR(areaOf(mended), 1600 * kPi, 1e-3);
            const Path again = of(Difference, disc, rest);
            QCOMPARE_NEAR(areaOf(again), areaOf(bite), 1e-3);
            QCOMPARE(segmentsOf(again).size(), segmentsOf(bite).size());
        }
    }

    void tangentsMeetExactly() {
        const Path corners = of(Difference, Path::rectangle({-10, -10, 10, 10}), circle({}, 10));
        QCOMPARE_NEAR(areaOf(corners), 400 - 100 * kPi, 1e-7);
        QCOMPARE(countOf(corners, Segment::Kind::Conic), 4);
        for (const double tilt : {0, 20, 45}) {
            const Path end = circle({}, 10).transformed(Transform::rotation({tilt}));
            const Path slot = of(Union, Path::rectangle({0, -10, 50, 10}), end);
            QCOMPARE_NEAR(areaOf(slot), 1000 + 50 * kPi, 1e-3);
            QCOMPARE(countOf(slot, Segment::Kind::Line), 3);
        }
    }

    void aSmallHoleSurvivesInALargeShape() {
        const Path result = of(Difference, circle({}, 1e5), circle({100, 0}, 0.01));
        QCOMPARE(countOf(result, Segment::Kind::Conic), 8);
    }

    void agreesWithMembership() {
        const Rect box{0, 0, 100, 100};
        for (unsigned seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const auto operation = static_cast<SetOperation>(seed % 4);
            std::vector<Region> operands(2 + random.below(2));
            std::vector<Polygons> references;
            Path all;
            for (Region& operand : operands) {
                operand = {random.path(2 + random.below(3), box), static_cast<FillRule>(random.below(2))};
                operand.path.close();
                references.push_back(polygonsOf(operand.path));
                all.add(operand.path);
            }
            const Path result = combined(operation, operands);
            QVERIFY(isWritable(result));
            QVERIFY2(strayOf(result, all) < 0.01, qPrintable(QString::number(seed)));
            const Polygons polygons = polygonsOf(result);
            for (const Point point : random.points(60, box)) {
                std::vector<bool> inside;
                inside.reserve(operands.size());
                for (std::size_t i = 0; i < operands.size(); ++i)
                    inside.push_back(references[i].touches(point, operands[i].rule));
                for (const FillRule rule : {FillRule::NonZero, FillRule::EvenOdd})
                    QVERIFY(polygons.touches(point, rule) == covers(operation, inside) ||
                            gapBetween(all, point) < 0.02);
            }
            // Each crossing, of which two cubics have few, adds at most four pieces.
            QCOMPARE_LE(segmentsOf(result).size(), 14 * segmentsOf(all).size());
        }
    }

    void unitesThousands() {
        constexpr int kCount = 2000;
        std::vector<Region> chain;
        chain.reserve(kCount);
        for (int i = 0; i < kCount; ++i)
            chain.push_back({circle({1.0 * (i * 7 % kCount), 0}, 1)});
        const Path result = combined(Union, chain);
        QCOMPARE(result.closures().size(), 1U);
        // Two arcs of 60° from each, but four from the two at the ends.
        QCOMPARE(countOf(result, Segment::Kind::Conic), 2 * kCount + 4);
        QCOMPARE_NEAR(areaOf(result), kCount * kPi - (kCount - 1) * (2 * kPi / 3 - std::sqrt(0.75)), 1e-5);
    }

    void outlinesThousandsOfDashes() {
        Path path = Path::polyline(std::array{Point{0, 0}, Point{30'000, 0}}, false);
        path.add(Path::rectangle({0, 10, 1.5, 11.5}));
        // 3,000 dashes of 7 by 1, and a frame that lies wholly within its first dash.
        const Path outline = strokeOutline({path}, {.width = 1, .dash = {{7, 3}}});
        QCOMPARE(outline.closures().size(), 3002);
        QCOMPARE_NEAR(areaOf(outline), 3000 * 7 + 2.5 * 2.5 - 0.5 * 0.5, 0.01);
    }

    void nothingComesOfNothing() {
        QVERIFY(of(Intersection, circle({}, 1), circle({5, 0}, 1)).isEmpty());
        QVERIFY(of(Union, {}, circle({}, 0)).isEmpty());
        QVERIFY(of(Union, circle({}, 1), circle({1e308, 0}, 1e308)).isEmpty());
    }

    void recoversOpenPathsToo() {
        Path arch;
        arch.addArc({{}, {10, 10}, {180}, {180}});
        CurveRecovery recovery(0.001, 1e-9);
        std::array<FilledPolygons, 2> operands;
        recovery.flatten(subpathsOf(arch)[0], operands[0].polygons.points);
        operands[0].polygons.endContour();
        operands[1].polygons = recovery.flatten(Path::rectangle({-20, -20, 20, -5}));
        QCOMPARE_NEAR(areaOf(recovery.recovered(clipped(Intersection, operands))),
                      100 * (kPi / 3 - std::sqrt(0.75) / 2), 1e-7);
    }
};

const Suite<TestBooleans> suite;

} // namespace

#include "test_booleans.moc"
