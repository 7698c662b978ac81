#include "document/edit.h"
#include "document/frames.h"
#include "document/solid.h"
#include "scene/build.h"
#include "scene/motion/extent.h"
#include "scene/motion/timeline.h"
#include "scene/query.h"
#include "support/random.h"
#include "support/suite.h"

using namespace burin;

namespace {

Node block(const Rect& box, Vec2 velocity = {}, bool collides = false) {
    Style style;
    style.fill.paint = kBlack;
    Node node{Rectangle{box}, style};
    node.motion = {velocity, collides};
    return node;
}

Children shared(const std::vector<Node>& nodes) {
    std::vector<NodePtr> all;
    all.reserve(nodes.size());
    for (const Node& node : nodes)
        all.push_back(share(node));
    return Children(all);
}

/// On a page 100 px square.
Document drawingOf(const std::vector<Node>& nodes) {
    Document document;
    document.page.size = {100, 100};
    document.layers = shared({Node{Group{shared(nodes)}}});
    return document;
}

bool isAt(const Document& document, double seconds, const Node& node, Point corner) {
    const Rect box = scene::geometryBounds(*scene::build(scene::Timeline(document).at(seconds)), {node.id});
    if (distance(box.topLeft(), corner) > 1e-6)
        qWarning() << "It is at" << box.left << box.top;
    return distance(box.topLeft(), corner) <= 1e-6;
}

Node spinning(Node node, double spin, Projection projection = Projection::Orthographic) {
    node.solid = Solid{.form = node.as<Group>() ? SolidForm::Extrusion : SolidForm::Box,
                       .depth = 24,
                       .turn = {{10}, {20}, {30}},
                       .spin = spin,
                       .projection = projection};
    return node;
}

class TestTimeline : public QObject {
    Q_OBJECT
private slots:
    void aBounce_data() {
        QTest::addColumn<Rect>("box");
        QTest::addColumn<Vec2>("velocity");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<Point>("corner");
        const Rect box{10, 20, 30, 30};
        QTest::newRow("on its way") << box << Vec2{30, -5} << 2.0 << Point{70, 10};
        QTest::newRow("70 right and 50 back; 20 up and 20 back") << box << Vec2{30, -10} << 4.0 << Point{30, 20};
        QTest::newRow("375,000 round trips of 160") << box << Vec2{1e5, 0} << 600.0 << Point{10, 20};
        QTest::newRow("at the edge, heading out") << Rect{0, 90, 10, 100} << Vec2{-5, 5} << 1.0 << Point{5, 85};
        QTest::newRow("outside, heading away") << Rect{150, 0, 160, 10} << Vec2{20, 0} << 1.0 << Point{130, 0};
        QTest::newRow("once in, it stays") << Rect{150, 0, 160, 10} << Vec2{20, 0} << 13.0 << Point{70, 0};
        QTest::newRow("too wide: it pans") << Rect{-10, 0, 130, 10} << Vec2{10, 0} << 6.0 << Point{-30, 0};
        QTest::newRow("just as wide") << Rect{0, 0, 100, 10} << Vec2{10, 10} << 2.0 << Point{0, 20};
    }

    void aBounce() {
        QFETCH(const Rect, box);
        QFETCH(const Vec2, velocity);
        QFETCH(const double, seconds);
        QFETCH(const Point, corner);
        const Node node = block(box, velocity);
        QVERIFY(isAt(drawingOf({node}), seconds, node, corner));
    }

    void freeAndCollidingObjectsMeetTheEdgesAlike() {
        test::Random random(3);
        for (int i = 0; i < 100; ++i) {
            const Rect box = Rect::spanning(random.point({-80, -80, 180, 180}), random.point({-80, -80, 180, 180}));
            const Vec2 velocity = random.point({-200, -200, 200, 200}) - Point{};
            const Node free = block(box, velocity);
            const Node colliding = block(box, velocity, true);
            const Document document = drawingOf({free, colliding, block({900, 900, 910, 910}, {}, true)});
            const Document later = scene::Timeline(document).at(2);
            QCOMPARE_NEAR(find(later, free.id)->transform.e, find(later, colliding.id)->transform.e, 1e-6);
            QCOMPARE_NEAR(find(later, free.id)->transform.f, find(later, colliding.id)->transform.f, 1e-6);
        }
    }

    void itBouncesByItsStroke() {
        Node node = block({10, 10, 20, 20}, {-10, 0});
        Style style = *node.style;
        style.stroke = {{.width = 4}, kBlack};
        node.style = style;
        QVERIFY(isAt(drawingOf({node}), 1, node, {4, 10}));
    }

    void velocityIsOnThePageWhateverTheGroup() {
        // On the page it spans 30 to 50 across, and 20 to 40 down.
        const Node member = block({10, 0, 20, 10}, {60, 0});
        const Node group{Group{shared({member})}, {}, {0, 2, -2, 0, 50, 0}};
        QVERIFY(isAt(drawingOf({group}), 1, member, {70, 20}));
    }

    void aMovingGroupCarriesItsMembers() {
        const Node member = block({10, 10, 20, 20}, {0, 50});
        Node group{Group{shared({member, block({60, 10, 70, 20})})}};
        group.motion.velocity = {40, 0};
        QVERIFY(isAt(drawingOf({group}), 1, member, {30, 10}));
    }

    void aWallLeavesOutTheMembersThatTravel() {
        const Node member = block({10, 10, 20, 20}, {50, 0}, true);
        Node group{Group{shared({member, block({60, 10, 70, 20})})}};
        group.motion.collides = true;
        QVERIFY(isAt(drawingOf({group}), 1, member, {40, 10}));
    }

    void onlyVisibleObjectsThatCollideAreHit() {
        const Node ball = block({0, 0, 10, 10}, {80, 0}, true);
        Node hidden = block({30, 0, 40, 10}, {}, true);
        hidden.visible = false;
        QVERIFY(isAt(drawingOf({ball, hidden, block({50, 0, 60, 10})}), 1, ball, {80, 0}));
        hidden.motion.velocity = {1, 1};
        QVERIFY(!scene::moves(drawingOf({hidden})));
        QVERIFY(scene::moves(drawingOf({ball})));
    }

    void itStartsAsTheDocument() {
        const Document document = drawingOf({block({0, 0, 10, 10}, {80, 0}), spinning(block({0, 0, 9, 9}), 9)});
        scene::Timeline timeline(document);
        QVERIFY(timeline.at(1) != document);
        QVERIFY(timeline.at(0) == document);
    }

    void spinAddsToTheYawAtAnyDepth() {
        const Node member = spinning(block({10, 10, 20, 20}), -100);
        const Node group = spinning({Group{shared({member})}}, 30);
        const Document later = scene::Timeline(drawingOf({group})).at(4);
        QCOMPARE(find(later, group.id)->solid.value_or(Solid{})->turn.yaw.degrees, 130);
        QCOMPARE(find(later, member.id)->solid.value_or(Solid{})->turn.yaw.degrees, -30);
    }

    void aSpinningSolidHasRoomToTurn() {
        // A box 10 wide and 24 deep is 26 across its corners.
        Node node = block({40, 40, 50, 60});
        node.solid = Solid{.form = SolidForm::Box, .depth = 24, .spin = 90};
        const Rect room = scene::bouncingBox({share(node)}, {});
        QCOMPARE_GE(room.width(), 26);
        QCOMPARE_NEAR(room.width(), 26, 0.1);
        QCOMPARE_NEAR(room.height(), 20, 0.1);
    }

    void aSpinningSolidStaysOnThePage() {
        for (const Projection projection :
             {Projection::Orthographic, Projection::Isometric, Projection::Perspective}) {
            const Node lone = spinning(block({45, 40, 55, 60}), 170, projection);
            const Node group = spinning({Group{shared({lone, block({35, 45, 45, 55})})}}, -70, projection);
            for (Node node : {lone, group}) {
                node.motion.velocity = {310, -170};
                scene::Timeline timeline(drawingOf({node}));
                for (int i = 0; i < 300; ++i)
                    QVERIFY(
                        Rect({0, 0, 100, 100}).contains(scene::inkBounds(*scene::build(timeline.at(i / 61.0)))));
            }
        }
    }

    void framesFillTheDuration() {
        QCOMPARE(frameCount({4, 30}), 120);
        QCOMPARE(frameCount({0.07, 100}), 7);
        QCOMPARE(frameCount({0.01, 1}), 1);
        QCOMPARE(frameAt({4, 30}, 3.99), 119);
        QCOMPARE(frameAt({4, 30}, 8.5), 15);
        QCOMPARE(frameAt({1.04, 10}, 1.03), 9);
    }
};

const test::Suite<TestTimeline> suite;

} // namespace

#include "test_timeline.moc"
