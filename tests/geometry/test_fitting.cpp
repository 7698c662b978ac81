#include "geometry/fitting.h"
#include "geometry/inked.h"
#include "geometry/measures.h"
#include "geometry/offsetting.h"
#include "geometry/path_data.h"
#include "geometry/smoothing.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using namespace burin::test;
using enum Segment::Kind;

namespace {

constexpr double kPi = std::numbers::pi;

int cornersOf(const Path& path) {
    int count = 0;
    for (const Subpath& subpath : subpathsOf(path)) {
        const auto& all = subpath.segments;
        for (std::size_t i = subpath.closed ? 0 : 1; i < all.size(); ++i)
            count +=
                turnBetween(all[(i + all.size() - 1) % all.size()].endDirection(), all[i].startDirection()) > 0.02;
    }
    return count;
}

/// Where a mouse would report `path`: on whole pixels, about `spacing` apart.
std::vector<Point> traced(const Path& path, double spacing) {
    std::vector<Point> samples;
    for (const Segment& segment : segmentsOf(path)) {
        const int count = static_cast<int>(segment.length() / spacing);
        for (int i = 0; i <= count; ++i)
            samples.push_back(
                {std::round(segment.at(1.0 * i / count).x), std::round(segment.at(1.0 * i / count).y)});
    }
    return samples;
}

Path wave() { return parsePathData("M0 0C60 -120 140 120 200 0S340 -90 400 20", PathSyntax::Svg).path; }

class TestFitting : public QObject {
    Q_OBJECT
private slots:
    void offsetsOfLinesAndArcsAreLinesAndArcs() {
        const Region box{Path::rectangle({0, 0, 100, 60})};
        QCOMPARE(grown(box, 10, Join::Miter).bounds(), (Rect{-10, -10, 110, 70}));
        QCOMPARE(grown(box, 10, Join::Miter).points().size(), 4U);
        QCOMPARE(grown(box, -10, Join::Round).bounds(), (Rect{10, 10, 90, 50}));
        QVERIFY(grown(box, -30, Join::Round).isEmpty());
        const Path rounded = grown(box, 10, Join::Round);
        QCOMPARE(countOf(rounded, Line), 4);
        QCOMPARE(countOf(rounded, Conic), 4);
        QCOMPARE_NEAR(areaOf(rounded), 6000 + 3200 + 100 * kPi, 0.1);

        for (const double radius : {1e-6, 50.0, 1e9}) {
            for (const double share : {-0.9, -0.2, 0.01, 3.0}) {
                const Path ring = grown({Path::ellipse({}, {radius, radius})}, share * radius, Join::Miter);
                QCOMPARE(segmentsOf(ring).size(), 4U);
                QCOMPARE(countOf(ring, Conic), 4);
                QCOMPARE_NEAR(std::sqrt(areaOf(ring) / kPi) / radius, 1 + share, 1e-4);
            }
        }
        QVERIFY(grown({Path::ellipse({}, {10, 10})}, -25, Join::Round).isEmpty());
    }

    void anEllipseGrowsByFewSmoothCurves() {
        const Path ellipse = Path::ellipse({}, {100, 40});
        const Path result = grown({ellipse}, 15, Join::Round);
        QCOMPARE_LE(segmentsOf(result).size(), 12U);
        QCOMPARE(cornersOf(result), 0);
        for (const Point point : pointsAlong(result))
            QCOMPARE_NEAR(gapBetween(ellipse, point), 15, 0.06);
    }

    void offsetsKeepTheirDistance() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            Random random(seed);
            Region region{random.path(3, {0, 0, 100, 100}), static_cast<FillRule>(seed / 2 % 2)};
            const Path border = combined(SetOperation::Union, {&region, 1});
            const double by = seed % 2 ? random.number(1, 20) : -random.number(0.5, 4);
            const Path result = grown(region, by, Join::Round);
            QVERIFY(isWritable(result));
            QCOMPARE_LE(segmentsOf(result).size(), 6 * segmentsOf(border).size());
            const Polygons polygons = polygonsOf(region.path);
            for (const Point point : pointsAlong(result)) {
                QCOMPARE_NEAR(gapBetween(border, point), std::abs(by), 0.05);
                QCOMPARE(polygons.touches(point, region.rule), by < 0);
            }
        }
    }

    void parallelsRunOnOneSide() {
        const Path corner = polyline({{0, 0}, {100, 0}, {100, 50}});
        QCOMPARE(parallelTo(corner, 10, Join::Miter), polyline({{0, -10}, {110, -10}, {110, 50}}));
        QCOMPARE(parallelTo(corner, -10, Join::Miter), polyline({{0, 10}, {90, 10}, {90, 50}}));
        // Too sharp for a miter.
        QCOMPARE(parallelTo(polyline({{0, 0}, {100, 0}, {0, 5}}), 10, Join::Miter).closures().size(), 1U);
        const Path beside = parallelTo(wave(), 8, Join::Round);
        QCOMPARE(beside.closures(), std::vector{false});
        for (const Point point : pointsAlong(beside))
            QCOMPARE_NEAR(gapBetween(wave(), point), 8, 2e-4 * length(wave().bounds().inflated(8).size()));
    }

    void outlinesCoverWhatStrokesDo() {
        for (unsigned seed = 0; seed < 32; ++seed) {
            Random random(seed);
            const Path path = random.path(3, {0, 0, 100, 100});
            const StrokeStyle style{.width = random.number(2, 14),
                                    .cap = static_cast<Cap>(random.below(3)),
                                    .join = static_cast<Join>(random.below(3)),
                                    .dash = seed % 3 == 0 ? Dash{{25, 18}} : Dash{},
                                    .pen = Pen{static_cast<PenShape>(seed % 2 ? random.below(5) : 0), 0.5, {30}},
                                    .endArrow = {static_cast<ArrowShape>(random.below(12)), 3}};
            const Path outline = strokeOutline({path}, style);
            QVERIFY(isWritable(outline));
            QCOMPARE_LE(segmentsOf(outline).size(), 130U);
            const Inked inked(path, style, {0.002});
            const Polygons polygons = polygonsOf(outline);
            for (const Point point : random.points(150, {-10, -10, 110, 110}))
                QVERIFY(polygons.touches(point, FillRule::EvenOdd) == inked(point) ||
                        gapBetween(outline, point) < 0.05);
        }
    }

    void outlinesOfLongPathsCoverWhatStrokesDo() {
        for (unsigned seed = 0; seed < 18; ++seed) {
            Random random(seed);
            std::vector<Point> points;
            for (int i = 0; i < 130; ++i)
                points.insert(points.end(), 1 + random.below(3),
                              Point{} + direction(Angle{2.7 * i}) * random.number(40, 46));
            const Path path = Path::polyline(points, seed % 2 == 0);
            const StrokeStyle style{.width = random.number(2, 8),
                                    .cap = static_cast<Cap>(seed / 2 % 3),
                                    .join = static_cast<Join>(seed / 6)};
            const Path outline = strokeOutline({path}, style);
            const Inked inked(path, style, {0.002});
            const Polygons polygons = polygonsOf(outline);
            for (int i = 0; i < 2000; ++i) {
                const Point point = Point{} + direction(Angle{random.number(0, 360)}) * random.number(34, 52);
                QVERIFY(polygons.touches(point, FillRule::EvenOdd) == inked(point) ||
                        gapBetween(outline, point) < 0.05);
            }
        }
    }

    void outlinesHeedAlignmentAndDashes() {
        const Region disc{Path::ellipse({}, {50, 50})};
        for (const auto& [alignment, inner] : {std::pair{StrokeAlignment::Center, 45},
                                               {StrokeAlignment::Inside, 40},
                                               {StrokeAlignment::Outside, 50}}) {
            const Path ring = strokeOutline(disc, {.width = 10, .alignment = alignment});
            QCOMPARE_NEAR(areaOf(ring), kPi * (20 * inner + 100), 0.5);
            QCOMPARE(segmentsOf(ring).size(), 8U);
        }
        const Path pills =
            strokeOutline({polyline({{0, 0}, {100, 0}})}, {.width = 4, .cap = Cap::Round, .dash = {{20, 20}}});
        QCOMPARE(countOf(pills, Line), 6);
        QCOMPARE(countOf(pills, Conic), 12);
        QCOMPARE_NEAR(areaOf(pills), 3 * (80 + 4 * kPi), 0.05);
    }

    void fittedCurvesAreNeitherPinchedNorStubs() {
        for (int lobes = 2; lobes < 7; ++lobes) {
            std::vector<Point> samples;
            for (int degrees = 0; degrees < 360; degrees += 2) {
                const Vec2 spoke =
                    direction({1.0 * degrees}) * (160 + 40 * direction({1.0 * lobes * degrees}).x / lobes);
                samples.push_back({std::round(spoke.x), std::round(spoke.y)});
            }
            for (const Segment& curve : segmentsOf(smoothed(samples, true, 1.5))) {
                QCOMPARE_GT(dot(curve.points[2] - curve.points[1], curve.end() - curve.start()), 0);
                QCOMPARE_GT(curve.length(), 30);
            }
        }
    }

    void theHandIsSmoothed_data() {
        QTest::addColumn<double>("spacing");
        QTest::newRow("slow") << 1.0;
        QTest::newRow("steady") << 5.0;
        QTest::newRow("quick") << 18.0;
    }
    void theHandIsSmoothed() {
        QFETCH(double, spacing);
        const Path curve = smoothed(traced(wave(), spacing), false, 1.5);
        QCOMPARE_LE(segmentsOf(curve).size(), 6U);
        QCOMPARE(cornersOf(curve), 0);
        QCOMPARE_LE(strayOf(curve, wave()), 2.5);

        const Path ring = smoothed(traced(Path::ellipse({}, {80, 50}), spacing), true, 1.5);
        QCOMPARE_LE(segmentsOf(ring).size(), 5U);
        QCOMPARE(cornersOf(ring), 0);

        const Path triangle = polyline({{0, 0}, {150, 20}, {60, 130}}, true);
        const Path sharp = smoothed(traced(triangle, spacing), true, 1.5);
        QCOMPARE(segmentsOf(sharp).size(), 3U);
        QCOMPARE(countOf(sharp, Line), 3);
        QCOMPARE_LE(strayOf(triangle, sharp), 2);
    }

    void scribblesStayNearTheirSamples() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const std::vector<Point> samples = random.points(random.below(12), {0, 0, seed + 0.5, 20});
            const Path path = smoothed(samples, seed % 2 == 1, 1.5);
            QVERIFY(isWritable(path));
            for (const Point point : samples)
                QVERIFY(samples.size() < 2 || gapBetween(path, point) < 4);
        }
    }

    void simplifyingKeepsTheShapeAndItsCorners() {
        const Path pie = parsePathData("M0 0H100A100 100 0 0 1 -100 0L-30 -70Z", PathSyntax::Svg).path;
        const Path dense = Path::polyline(polygonsOf(pie).points, true);
        const Path simple = simplified(dense, 0.2);
        QCOMPARE_LE(segmentsOf(simple).size(), 6U);
        QCOMPARE(cornersOf(simple), 4);
        QCOMPARE_LE(strayOf(simple, pie), 0.2);
        QCOMPARE(simplified(pie, 0.01), pie);
        QCOMPARE(simplified(polyline({{0, 0}, {5, 0}, {9, 0}, {9, 9}}), 0.1), polyline({{0, 0}, {9, 0}, {9, 9}}));
        QVERIFY(areaOf(simplified(dense, 1e6)) > 0);

        for (unsigned seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Polygons chords;
            flatten(random.path(3, {0, 0, 100, 100}), {0.01}, chords);
            const Path path = Path::polyline(chords.points, seed % 2 == 0);
            const Path result = simplified(path, 0.3);
            QCOMPARE_LE(segmentsOf(result).size(), 16U);
            QCOMPARE_LE(strayOf(result, path), 0.33);
            QCOMPARE_LE(strayOf(path, result), 0.33);
        }
    }
};

const Suite<TestFitting> suite;

} // namespace

#include "test_fitting.moc"
