#include "geometry/proximity.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

/// Of radius 5 about the origin, from +x to +y.
const Segment kQuarter = Segment::conic({5, 0}, {5, 5}, {0, 5}, std::sqrt(0.5));

class TestProximity : public QObject {
    Q_OBJECT
private slots:
    void noSampleIsNearerThanTheNearest() {
        test::Random random(3);
        const Rect box{0, 0, 100, 100};
        random.path(300, box).forEachSegment([&](const Segment& segment) {
            const Point point = random.point(box);
            const double least = distance(segment.at(nearestOn(segment, point)), point);
            for (int i = 0; i <= 200; ++i)
                QCOMPARE_LE(least, distance(segment.at(i / 200.0), point) + 1e-9);
        });
    }

    void aTangentIsSquareToTheRadius() {
        const auto found = tangentFrom(kQuarter, {25.0 / 3, 0});
        QCOMPARE(found.size(), 1U);
        QCOMPARE_NEAR(distance(kQuarter.at(found[0]), {3, 4}), 0, 1e-12);
    }

    void aLineCrossesACircleWherePythagorasSays() {
        const Point crossing = crossingNear(kQuarter, Segment::line({3, -9}, {3, 9}), {2.5, 4.5}).value_or(Point{});
        QCOMPARE(crossing.x, 3);
        QCOMPARE_NEAR(crossing.y, 4, 1e-12);
    }

    void someSegmentsDoNotCross() {
        QVERIFY(!crossingNear(kQuarter, kQuarter, {3, 4}));
        QVERIFY(!crossingNear(kQuarter, Segment::line({5, -1}, {5, 1}), {5, 0.1}));
        QVERIFY(!crossingNear(kQuarter, Segment::line({0, 0}, {2.9, 3.9}), {3, 4}));
        QVERIFY(!crossingNear(kQuarter, Segment::line({5, 0}, {9, 0}), {5, 0}));
    }
};

const test::Suite<TestProximity> suite;

} // namespace

#include "test_proximity.moc"
