#include "geometry/flatten.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

class TestPath : public QObject {
    Q_OBJECT
private slots:
    void arcsLieOnTheirEllipse() {
        const Arc arc{{10, 20}, {30, 7}, {25}, {-300}, {40}};
        Path path;
        path.addArc(arc);
        const Transform toCircle = inverseOf(arc.frame());
        path.forEachSegment([&](const Segment& segment) {
            for (const double t : {0.0, 0.2, 0.5, 0.9})
                QCOMPARE_NEAR(distance(toCircle(segment.at(t)), {}), 1, 1e-12);
        });
    }

    void svgArcsChooseTheirSide_data() {
        QTest::addColumn<bool>("large");
        QTest::addColumn<bool>("clockwise");
        QTest::addColumn<double>("top");
        QTest::addColumn<double>("bottom");
        // A chord of 8 in a circle of radius 5 lies 3 from the centre.
        QTest::newRow("small, clockwise") << false << true << -2.0 << 0.0;
        QTest::newRow("small, anticlockwise") << false << false << 0.0 << 2.0;
        QTest::newRow("large, clockwise") << true << true << -8.0 << 0.0;
        QTest::newRow("large, anticlockwise") << true << false << 0.0 << 8.0;
    }

    void svgArcsChooseTheirSide() {
        QFETCH(bool, large);
        QFETCH(bool, clockwise);
        QFETCH(double, top);
        QFETCH(double, bottom);
        Path path;
        path.arcTo({5, 5}, {}, large, clockwise, {8, 0});
        QCOMPARE_NEAR(path.bounds().top, top, 1e-9);
        QCOMPARE_NEAR(path.bounds().bottom, bottom, 1e-9);
    }

    void threePointsFixAnArc() {
        const Arc arc = Arc::through({15, 10}, {10, 5}, {10, 15}).value_or(Arc{});
        QCOMPARE_NEAR(distance(arc.center, {10, 10}), 0, 1e-12);
        QCOMPARE_NEAR(arc.sweep.degrees, -270, 1e-9);
        QVERIFY(!Arc::through({0, 0}, {1, 1}, {3, 3}));
    }

    void aCircleHasItsLength() {
        double total = 0;
        Path::ellipse({}, {50, 50}).forEachSegment([&](const Segment& segment) { total += segment.length(); });
        QCOMPARE_NEAR(total, 100 * std::numbers::pi, 1e-5);
    }

    void boundsAreTightAndHalvesStayOnTheCurve() {
        test::Random random(1);
        random.path(100, {0, 0, 100, 100}).forEachSegment([](const Segment& segment) {
            Rect sampled;
            for (int i = 0; i <= 2000; ++i)
                sampled = sampled.united(segment.at(i / 2000.0));
            QVERIFY(segment.bounds().inflated(1e-9).contains(sampled));
            QVERIFY(sampled.inflated(1e-3).contains(segment.bounds()));
            const auto [first, second] = segment.split(0.3);
            QCOMPARE_NEAR(first.length() + second.length(), segment.length(), 1e-3);
        });
    }

    void flatteningKeepsWithinItsTolerance() {
        test::Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Path path = random.path(3, {0, 0, 200, 200});
            Polygons polygons;
            flatten(path, {0.05}, polygons);
            // Traced twice, the outline has no inside: only nearness to an edge counts.
            flatten(path, {0.05}, polygons);
            path.forEachSegment([&](const Segment& segment) {
                for (int i = 0; i <= 50; ++i)
                    QVERIFY(polygons.touches(segment.at(i / 50.0), FillRule::EvenOdd, 0.0525));
            });
        }
    }

    void whatIsFarOffCostsNothing() {
        Polygons polygons;
        flatten(Path::ellipse({50, 1e9 + 50}, {1e9, 1e9}), {0.01, {0, 0, 100, 100}}, polygons);
        QCOMPARE_LT(polygons.points.size(), 300u);
        QVERIFY(polygons.touches({50, 50.02}, FillRule::NonZero));
        QVERIFY(!polygons.touches({50, 49.98}, FillRule::NonZero));
    }
};

const test::Suite<TestPath> suite;

} // namespace

#include "test_path.moc"
