#include "document/edit.h"
#include "document/solid.h"
#include "editor/motion/player.h"
#include "scene/build.h"
#include "scene/motion/cast.h"
#include "scene/motion/timeline.h"
#include "scene/query.h"
#include "ui/draughtsman.h"
#include "ui/window/examples.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace burin;

namespace {

constexpr Color kRed{255, 0, 0};

class Animator : public test::Draughtsman {
public:
    /// A red square 100 px across, which is then selected.
    void addSquare(Point corner, Motion motion = {}) {
        Style style;
        style.fill.paint = kRed;
        Node node{Rectangle{Rect::at(corner, {100, 100})}, style};
        node.motion = motion;
        editor().apply({}, withObject(editor().committed(), node));
    }

    Vec2 velocity(std::size_t index = 0) const { return objects().at(index)->motion.velocity; }
    Player& player() const { return Player::of(editor()); }
    void choose(const char* command) { window().findChild<QAction*>(command)->trigger(); }

    bool playsTo(int frame) const {
        return QTest::qWaitFor([&] { return player().frame() >= frame; });
    }
};

/// Whether every object is back at its start, and on its first course, after the duration.
bool loops(const Document& document) {
    scene::Timeline timeline(document);
    const scene::Cast cast = scene::castOf(document);
    const Document first = timeline.at(0.01);
    const Document again = timeline.at(document.animation.duration + 0.01);
    const auto isAlike = [&](const Placed& object) {
        const NodePtr a = find(first, object.node->id);
        const NodePtr b = find(again, object.node->id);
        return distance(a->transform(Point{}), b->transform(Point{})) < 1e-6 &&
               (!a->solid || std::abs(((*a->solid)->turn.yaw - (*b->solid)->turn.yaw).degrees) < 1e-6);
    };
    return std::ranges::all_of(cast.travellers, isAlike) && std::ranges::all_of(cast.spinners, isAlike);
}

class TestMotion : public QObject {
    Q_OBJECT
private slots:
    void anArrowIsDraggedEditedAndUndone() {
        Animator user;
        user.addSquare({200, 200});
        QVERIFY(!user.find("motionSection"));
        user.editor().select({});
        user.key(Qt::Key_V);
        user.drag({220, 230}, {340, 180});
        QCOMPARE(user.velocity(), (Vec2{120, -50}));
        QCOMPARE(user.shown("motion-x"), "120 px");

        // Its tip is then 120 right of the centre, and 50 up.
        user.drag({370, 200}, {450, 256}, Qt::ShiftModifier);
        QCOMPARE(user.velocity().y, 0);
        QCOMPARE_NEAR(user.velocity().x, 200, 1);
        user.drag({450, 250}, {251, 251});
        QCOMPARE(user.velocity(), Vec2{});
        QCOMPARE(user.undoSteps(), 4);
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.velocity(), (Vec2{120, -50}));

        user.click({220, 230});
        user.press({220, 230});
        user.moveTo({400, 400});
        user.key(Qt::Key_Escape);
        user.release({400, 400});
        QCOMPARE(user.undoSteps(), 2);
    }

    void itIsTypedSavedReopenedAndPlayed() {
        const QTemporaryDir folder;
        Animator user;
        user.addSquare({200, 200});
        user.key(Qt::Key_V);
        user.enter("motion-x", "1in");
        user.enter("motion-y", "-1000000");
        user.click("motion-collides");
        user.enter("motion-duration", "2.5");
        user.enter("motion-rate", "50");
        user.click("motion-play");
        QVERIFY(user.playsTo(3));
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        user.key(Qt::CTRL | Qt::Key_W);
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_O);

        QCOMPARE(user.objects().at(0)->motion, (Motion{{96, -1e5}, true}));
        QCOMPARE(user.objects().at(0)->transform, Transform{});
        QCOMPARE(user.editor().document().animation, (Animation{2.5, 50}));
        user.click("motion-play");
        QVERIFY(user.playsTo(3));
        QVERIFY(!user.window().view().isModified());
    }

    void playingShowsFramesAndChangesNothing() {
        Animator user;
        user.addSquare({200, 200}, {{200, 0}});
        user.enter("motion-rate", "1");
        user.enter("motion-duration", "2");
        const State before = user.editor().committed();
        user.key(Qt::Key_F5);
        QVERIFY(user.playsTo(1));
        QCOMPARE(scene::inkBounds(*user.canvas().viewport().frame().scene), (Rect{400, 200, 500, 300}));
        QTRY_COMPARE(user.player().frame(), 0);
        QVERIFY(user.player().isPlaying());
        QVERIFY(user.playsTo(1));
        QVERIFY(user.editor().shown() == before);
        user.key(Qt::Key_F5);
        QCOMPARE(user.pixel({250, 250}), QColor(Qt::red));
        QCOMPARE(user.pixel({450, 250}), QColor(Qt::white));
        QCOMPARE(user.undoSteps(), 3);
    }

    void escapeAPressAnEditOrAnotherTabStopsIt() {
        Animator user;
        user.addSquare({200, 200}, {{200, 0}});
        const Player& player = user.player();
        const std::vector<std::function<void()>> stoppers{
            [&] { user.key(Qt::Key_Escape); }, [&] { user.drag({500, 500}, {520, 520}); },
            [&] { user.key(Qt::Key_Left); }, [&] { user.key(Qt::CTRL | Qt::Key_N); }};
        for (const auto& stop : stoppers) {
            QCOMPARE(user.editor().selection().size(), 1);
            user.key(Qt::Key_F5);
            QVERIFY(user.playsTo(2));
            stop();
            QVERIFY(!player.isPlaying());
            QVERIFY(!QSignalSpy(&player, &Player::sceneChanged).wait(100));
        }
    }

    void aStillDrawingSaysHowToStart() {
        Animator user;
        user.key(Qt::Key_F5);
        QVERIFY(!user.player().isPlaying());
        QVERIFY(user.banner().contains("Motion tool"));
    }

    void theLoopIsMadeSeamless() {
        Animator user;
        // On a page of 960 by 640, one round trip in 4 s takes 430 px a second across, and 270 down.
        user.addSquare({200, 200}, {{-800, 300}});
        user.addSquare({300, 100}, {{20, -30}, true});
        user.editor().apply({}, changed(user.editor().document(), user.editor().selection(), [](Node& node) {
                                node.solid = Solid{.form = SolidForm::Box, .spin = -200};
                            }));
        QVERIFY(!loops(user.editor().document()));
        user.click("motion-seamless");
        QCOMPARE(user.velocity(), (Vec2{-860, 270}));
        QCOMPARE(user.velocity(1).x, 0);
        QCOMPARE(user.objects().at(1)->solid.value_or(Solid{})->spin, -180);
        QVERIFY(loops(user.editor().document()));
        QCOMPARE(user.banner(), QString());

        user.addSquare({600, 200}, {{7, 7}, true});
        user.choose("makeSeamless");
        QCOMPARE(user.velocity(2), (Vec2{7, 7}));
        QVERIFY(user.banner().contains("(2 in all)"));
    }

    void groupingCopyingAndConvertingKeepMotion() {
        Animator user;
        user.addSquare({200, 200}, {{10, 20}, true});
        user.key(Qt::CTRL | Qt::Key_D);
        user.choose("convertToPath");
        QCOMPARE(user.objects().at(1)->motion, (Motion{{10, 20}, true}));

        user.key(Qt::CTRL | Qt::Key_A);
        user.key(Qt::CTRL | Qt::Key_G);
        QCOMPARE(scene::castOf(user.editor().document()).travellers.size(), 2);
        user.choose("union");
        QCOMPARE(user.velocity(), (Vec2{10, 20}));
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::Key_V);
        user.drag({230, 270}, {230, 370});
        QCOMPARE(scene::castOf(user.editor().document()).travellers.size(), 1);
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QCOMPARE(user.velocity(0), (Vec2{0, 100}));
        QCOMPARE(user.velocity(1), (Vec2{0, 100}));

        user.key(Qt::CTRL | Qt::Key_G);
        user.choose("removeMotion");
        QVERIFY(!scene::moves(user.editor().document()));
    }

    void theExampleLoops() {
        const Document document = Example{"bounce"}.document().value();
        QVERIFY(loops(document));
        const scene::Cast cast = scene::castOf(document);
        QVERIFY(!cast.spinners.empty() && !cast.walls.empty());

        // The sprite is in front. After 1/3 s it has gone 104 px left and 64⅓ down.
        const Selection sprite{cast.travellers.back().node->id};
        const Rect start = scene::geometryBounds(*scene::build(document), sprite);
        const Rect later = scene::geometryBounds(*scene::build(scene::Timeline(document).at(1.0 / 3)), sprite);
        QCOMPARE_AT(later.topLeft(), start.left - 104, start.top + 193.0 / 3);
    }
};

const test::Suite<TestMotion> suite;

} // namespace

#include "test_motion.moc"
