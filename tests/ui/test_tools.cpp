#include "ui/driver.h"

#include <QLabel>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

class TestTools : public QObject {
    Q_OBJECT
private slots:
    void oneDragDraws_data() {
        QTest::addColumn<Qt::Key>("tool");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::addColumn<Content>("expected");
        QTest::newRow("line") << Qt::Key_L << Qt::NoModifier << Content(Line{{200, 200}, {300, 208}});
        QTest::newRow("level line") << Qt::Key_L << Qt::ShiftModifier << Content(Line{{200, 200}, {300, 200}});
        QTest::newRow("centred line") << Qt::Key_L << Qt::AltModifier << Content(Line{{100, 192}, {300, 208}});
        QTest::newRow("rectangle") << Qt::Key_R << Qt::NoModifier << Content(Rectangle{{200, 200, 300, 208}});
        QTest::newRow("square") << Qt::Key_R << Qt::ShiftModifier << Content(Rectangle{{200, 200, 300, 300}});
        QTest::newRow("ellipse") << Qt::Key_E << Qt::NoModifier << Content(Ellipse{{250, 204}, {50, 4}});
        QTest::newRow("centred ellipse") << Qt::Key_E << Qt::AltModifier << Content(Ellipse{{200, 200}, {100, 8}});
    }
    void oneDragDraws() {
        QFETCH(Qt::Key, tool);
        QFETCH(Qt::KeyboardModifier, modifier);
        QFETCH(Content, expected);
        Driver user;
        user.key(tool);
        user.doubleClick({50, 50});
        user.drag({200, 200}, {300, 208}, modifier);
        QCOMPARE(user.objects().size(), 1U);
        QVERIFY(user.objects()[0]->content == expected);
        QCOMPARE(user.undoSteps(), 1);
    }

    void shiftTakesEffectWithoutAMove() {
        Driver user;
        user.click("tool-rectangle");
        user.press({100, 100});
        user.moveTo({200, 150});
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Shift);
        QCOMPARE(user.editor().selectionBounds(), (Rect{100, 100, 200, 200}));
        QTest::keyRelease(user.window().windowHandle(), Qt::Key_Shift);
        QCOMPARE(user.editor().selectionBounds(), (Rect{100, 100, 200, 150}));
        user.release({200, 150});
    }

    void arcGoesThroughItsThirdPoint() {
        Driver user;
        user.key(Qt::Key_A);
        user.drag({100, 200}, {300, 200});
        user.click({200, 100});
        user.click({400, 200});
        user.click({600, 200});
        user.click({500, 293}, Qt::ShiftModifier);
        QCOMPARE(user.undoSteps(), 2);
        const Arc over = *user.objects()[0]->as<Arc>();
        QCOMPARE(over.center, (Point{200, 200}));
        QCOMPARE(over.sweep.degrees, 180);
        const Arc under = *user.objects()[1]->as<Arc>();
        QCOMPARE_NEAR(under.radii.x, 100, 1e-9);
        QCOMPARE(under.sweep.degrees, -180);
        user.key(Qt::Key_Escape);
        QCOMPARE_LE(user.pixel({200, 100}).red(), 8);
        QCOMPARE(user.pixel({200, 300}), QColor(Qt::white));
    }

    void polygonClosesOrStaysOpen() {
        const std::vector<Point> corners{{100, 100}, {200, 100}, {200, 200}};
        Driver user;
        user.key(Qt::Key_G);
        for (const Point point : {corners[0], corners[1], corners[2], Point{102, 101}})
            user.click(point);
        for (const Point point : {corners[0], corners[1], corners[2], Point{50, 300}})
            user.click(point);
        user.key(Qt::Key_Backspace);
        user.key(Qt::Key_Return);
        user.click(corners[0]);
        user.click(corners[1]);
        user.doubleClick(corners[2]);

        QCOMPARE(user.undoSteps(), 3);
        QVERIFY(user.objects()[0]->content == Content(Polygon{corners, true}));
        QVERIFY(user.objects()[1]->content == Content(Polygon{corners, false}));
        QVERIFY(user.objects()[2]->content == Content(Polygon{corners, false}));
    }

    void halfDrawnShapeIsDropped_data() {
        QTest::addColumn<QKeyCombination>("key");
        QTest::newRow("escape") << QKeyCombination(Qt::Key_Escape);
        QTest::newRow("another tool") << QKeyCombination(Qt::Key_E);
        QTest::newRow("undo") << (Qt::CTRL | Qt::Key_Z);
    }
    void halfDrawnShapeIsDropped() {
        QFETCH(QKeyCombination, key);
        Driver user;
        user.key(Qt::Key_R);
        user.drag({10, 10}, {50, 50});
        user.press({100, 100});
        user.moveTo({200, 200});
        QCOMPARE(user.pixel({150, 100}), QColor(Qt::black));
        user.key(key);
        user.moveTo({210, 210});
        user.release({210, 210});
        QCOMPARE(user.objects().size(), 1U);
        QCOMPARE(user.pixel({150, 100}), QColor(Qt::white));
    }

    void selectsMovesNudgesAndDeletes() {
        Driver user;
        user.key(Qt::Key_R);
        for (const double left : {100, 200, 300})
            user.drag({left, 100}, {left + 50, 150});
        const auto id = [objects = user.objects()](int index) { return objects[index]->id; };
        user.key(Qt::Key_S);

        user.click({125, 102});
        QCOMPARE(user.editor().selection(), Selection{id(0)});
        user.click({325, 100}, Qt::ShiftModifier);
        QCOMPARE(user.editor().selection(), (Selection{id(0), id(2)}));
        user.click({125, 100}, Qt::ShiftModifier);
        QCOMPARE(user.editor().selection(), Selection{id(2)});
        user.drag({80, 80}, {320, 170});
        QCOMPARE(user.editor().selection(), (Selection{id(0), id(1)}));
        QCOMPARE(user.undoSteps(), 3);

        user.drag({125, 100}, {128, 300}, Qt::ShiftModifier);
        QCOMPARE(user.editor().selectionBounds(), (Rect{100, 300, 250, 350}));
        user.key(Qt::Key_Right);
        user.key(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(user.editor().selectionBounds(), (Rect{101, 310, 251, 360}));
        QCOMPARE(user.undoSteps(), 5);

        user.key(Qt::Key_Delete);
        QCOMPARE(user.objects().size(), 1U);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.editor().selection(), (Selection{id(0), id(1)}));
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.editor().selection().size(), 3U);
        user.key(Qt::Key_Escape);
        QVERIFY(user.editor().selection().isEmpty());
        QVERIFY(user.settle());
    }

    void pansAndZooms() {
        Driver user;
        const Camera start = user.canvas().camera();
        user.key(Qt::Key_L);
        user.press({100, 100}, {}, Qt::MiddleButton);
        user.moveTo({130, 120});
        user.release({100, 100}, {}, Qt::MiddleButton);
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Space);
        user.press({100, 100});
        user.moveTo({90, 100});
        user.release({100, 100});
        QTest::keyRelease(user.window().windowHandle(), Qt::Key_Space);
        QCOMPARE_LE(length(user.canvas().camera().offset - start.offset - Vec2{20, 20}), 1);
        QCOMPARE(user.undoSteps(), 0);

        const Point pivot = user.canvas().fromDocument()(Point{300, 200});
        QWheelEvent fourNotches({pivot.x, pivot.y}, {}, {}, {0, 480}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                                false);
        QCoreApplication::sendEvent(&user.canvas(), &fourNotches);
        QCOMPARE(user.widget<QAbstractButton>("zoom").text(), QString("200%"));
        QCOMPARE_LE(distance(user.canvas().fromDocument()(Point{300, 200}), pivot), 1.5);

        user.drag({300, 200}, {340, 230});
        user.key(Qt::Key_3);
        const Point middle = user.canvas().fromDocument()(Point{320, 215});
        QCOMPARE_NEAR(middle.x, user.canvas().width() / 2.0, 1);
        QCOMPARE_GT(user.canvas().camera().zoom, 10);
        user.key(Qt::Key_5);
        QVERIFY(Rect::of({0, 0, user.canvas().width(), user.canvas().height()})
                    .contains(user.canvas().fromDocument()(Page{}.rect())));
        QVERIFY(user.settle());
    }

    void statusBarFollowsTheTool() {
        Driver user;
        user.key(Qt::Key_G);
        QVERIFY(user.widget<QLabel>("hint").text().contains("first point"));
        user.click({120, 80});
        QVERIFY(user.widget<QLabel>("hint").text().contains("next point"));
        QCOMPARE(user.widget<QLabel>("position").text(), QString("x 120  y 80 px"));
        QVERIFY(user.widget<QAbstractButton>("tool-polygon").isChecked());
    }
};

const test::Suite<TestTools> suite;

} // namespace

#include "test_tools.moc"
