#include "base/progress.h"
#include "geometry/transform.h"
#include "scene/motion/arena.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;
using scene::Arena;

namespace {

constexpr Vec2 kPage{100, 100};

using Entrants = std::vector<Arena::Entrant>;

Rect square(double x, double y) { return Rect::at({x, y}, {10, 10}); }

Rect boxOf(const Arena& arena, const Entrants& entrants, std::size_t index) {
    return Transform::translation(arena.offsetOf(index))(entrants[index].box);
}

/// Whether the first boxes have their top left corners there, at that time.
bool areAt(const Entrants& entrants, double seconds, const std::vector<Point>& corners) {
    Arena arena(entrants, kPage);
    arena.runTo(seconds);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (const Point at = boxOf(arena, entrants, i).topLeft(); distance(at, corners[i]) > 1e-6) {
            qWarning() << i << "is at" << at.x << at.y;
            return false;
        }
    }
    return true;
}

/// One in each cell of a grid, and some of them walls. Whole numbers make many hits coincide.
Entrants crowd(test::Random& random, int across, double speed, bool isWhole) {
    const double cell = kPage.x / across;
    const auto number = [&](double low, double high) {
        return isWhole ? std::round(random.number(low, high)) : random.number(low, high);
    };
    Entrants entrants;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 size{number(cell / 5, cell), number(cell / 5, cell)};
            const Point corner{column * cell + number(0, cell - size.x), row * cell + number(0, cell - size.y)};
            const Vec2 velocity{number(-2, 2) * speed, number(-2, 2) * speed};
            entrants.push_back({Rect::at(corner, size), random.below(6) == 0 ? Vec2{} : velocity});
        }
    }
    return entrants;
}

double energyOf(const Arena& arena, std::size_t count) {
    double energy = 0;
    for (std::size_t i = 0; i < count; ++i)
        energy += dot(arena.velocityOf(i), arena.velocityOf(i));
    return energy;
}

bool areApartAndOnThePage(const Arena& arena, const Entrants& entrants) {
    std::vector<Rect> boxes;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        const Rect box = boxOf(arena, entrants, i).inflated(-1e-5);
        if (!Rect::at({}, kPage).contains(box) ||
            std::ranges::any_of(boxes, [&](const Rect& other) { return other.intersects(box); }))
            return false;
        boxes.push_back(box);
    }
    return true;
}

class TestArena : public QObject {
    Q_OBJECT
private slots:
    void movingBoxesExchangeAlongTheContactOnly() {
        // The gap of 40 closes in 1 s, at x = 50.
        const Entrants pair{{square(10, 20), {30, 2}}, {square(60, 24), {-10, -1}}};
        QVERIFY(areAt(pair, 1, {{40, 22}, {50, 23}}));
        QVERIFY(areAt(pair, 2, {{30, 24}, {80, 22}}));
        // The second meets the edge at 2⅓ s.
        QVERIFY(areAt(pair, 3, {{20, 26}, {70, 21}}));
    }

    void aStillBoxIsAFixedWall() {
        QVERIFY(areAt({{square(10, 20), {20, 0}}, {square(60, 20)}}, 3, {{30, 20}, {60, 20}}));
    }

    void nothingPassesThroughAtAnySpeed() {
        // 10,010 px is 125 round trips of 80, and 10 more.
        QVERIFY(areAt({{square(0, 20), {10'010, 0}}, {{50, 0, 50, 100}}}, 1, {{10, 20}}));
    }

    void cornersTurnBothWays() {
        QVERIFY(areAt({{square(10, 10), {10, 10}}, {square(40, 40)}}, 3, {{20, 20}}));
        QVERIFY(areAt({{square(80, 80), {10, 10}}, {square(0, 0)}}, 3, {{70, 70}}));
    }

    void aWallOfSeveralBoxesIsFlat() {
        // It lands on the first just as its corner reaches the second.
        const Arena::Entrant ball{square(20, 30), {10, 10}};
        const Arena::Entrant left{{0, 60, 50, 70}};
        const Arena::Entrant right{{50, 60, 100, 70}};
        QVERIFY(areAt({ball, left, right}, 3, {{50, 40}}));
        QVERIFY(areAt({ball, right, left}, 3, {{50, 40}}));
        QVERIFY(areAt({{square(20, 50), {10, 0}}, left, right}, 5, {{70, 50}}));
    }

    void aHitRunsThroughARowAtOnce() {
        const Entrants row{{square(0, 0), {21, 0}}, {square(30, 0), {1, 0}}, {square(40, 0), {1, 0}}};
        QVERIFY(areAt(row, 2, {{22, 0}, {32, 0}, {62, 0}}));
    }

    void hitsFromBothSidesAtOnceCross() {
        const Entrants three{{square(20, 0), {10, 0}}, {square(40, 0), {0, 1}}, {square(70, 0), {-20, 0}}};
        QVERIFY(areAt(three, 2, {{10, 0}, {40, 2}, {60, 0}}));
    }

    void boxesThatStartOverlappingPartFirst() {
        // It leaves the wall, meets the edge at 5 s, and the wall's far side, x = 55, at 8.5 s.
        const Entrants pair{{square(40, 20), {10, 0}}, {square(45, 20)}};
        QVERIFY(areAt(pair, 2, {{60, 20}}));
        QVERIFY(areAt(pair, 10, {{70, 20}}));
    }

    void oneOffThePageComesIn() {
        QVERIFY(areAt({{square(-40, 20), {-10, 0}}, {square(0, 80)}}, 14, {{80, 20}}));
        // A wall at the edge sends it back as far as it started.
        QVERIFY(areAt({{square(-40, 20), {10, 0}}, {square(0, 20)}}, 7, {{-30, 20}}));
    }

    void aWedgedBoxSlidesOutAndGoesOn() {
        const Entrants slot{{square(40, 0), {16, 16}}, {{30, 0, 40, 16}}, {{50, 0, 60, 16}}};
        QVERIFY(areAt(slot, 0.9, {{40, 14.4}}));
        Arena arena(slot, kPage);
        arena.runTo(2);
        QCOMPARE_NEAR(std::abs(arena.offsetOf(0).x), 16, 1e-6);
    }

    void aRowWithNoRoomStaysPut() {
        Entrants row;
        for (int i = 0; i < 10; ++i)
            row.push_back({square(10 * i, 0), {i % 2 ? 1e5 : -37.0 - i, 0}});
        QVERIFY(areAt(row, 1, {{0, 0}, {10, 0}, {20, 0}}));
    }

    void crowdsKeepApartOnThePageWithTheirEnergy() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            test::Random random(seed);
            const double speed = seed % 5 == 0 ? 2e4 : 20;
            const Entrants entrants = crowd(random, 5, speed, seed % 2 == 0);
            Arena arena(entrants, kPage);
            arena.runTo(0);
            const double energy = energyOf(arena, entrants.size());
            for (int step = 1; step <= 40; ++step) {
                arena.runTo(step * (speed > 20 ? 0.002 : 0.07));
                QVERIFY2(areApartAndOnThePage(arena, entrants), QByteArray::number(seed));
            }
            QCOMPARE_NEAR(energyOf(arena, entrants.size()), energy, energy * 1e-12);
        }
    }

    void aThousandKeepApart() {
        test::Random random(1);
        const Entrants entrants = crowd(random, 32, 5, false);
        Arena arena(entrants, kPage);
        arena.runTo(1);
        QVERIFY(areApartAndOnThePage(arena, entrants));
    }

    void whatWasAskedBeforeDoesNotMatter() {
        test::Random random(2);
        const Entrants entrants = crowd(random, 5, 20, false);
        Arena direct(entrants, kPage);
        direct.runTo(3);
        Arena wandering(entrants, kPage);
        for (const double seconds : {0.3, 4.0, 0.1, 1.0 / 3, 2.9, 3.0})
            wandering.runTo(seconds);
        for (std::size_t i = 0; i < entrants.size(); ++i)
            QVERIFY(direct.offsetOf(i) == wandering.offsetOf(i));
    }

    void itGoesOnAfterACancel() {
        Arena arena(Entrants{{square(10, 20), {20, 0}}, {square(60, 20)}}, kPage);
        arena.runTo(1);
        Progress progress;
        progress.cancel();
        QCOMPARE(progress.follow([&] { arena.runTo(1e9); }), Progress::Ending::Cancelled);
        arena.runTo(3);
        QCOMPARE_NEAR(arena.offsetOf(0).x, 20, 1e-9);
    }
};

const test::Suite<TestArena> suite;

} // namespace

#include "test_arena.moc"
