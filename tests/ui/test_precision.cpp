#include "editor/aiming/aim.h"
#include "storage/drawing_file.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

constexpr double kMillimeter = 96 / 25.4;

void add(Driver& user, Content content, Transform transform = {}) {
    Editor& editor = user.editor();
    const Shared<Style> style = editor.currentStyle(content);
    editor.apply({}, withObject(editor.committed(), {std::move(content), style, transform}));
    editor.select({});
}

Line lastLine(const Driver& user) {
    const auto* line = user.objects().back()->as<Line>();
    return line ? *line : Line{};
}

void trigger(Driver& user, const char* name) { user.window().findChild<QAction*>(name)->trigger(); }

class TestPrecision : public QObject {
    Q_OBJECT
private slots:
    void aLineEndsOnWhatCatchesIt_data() {
        QTest::addColumn<Point>("pointer");
        QTest::addColumn<Point>("expected");
        QTest::newRow("endpoint") << Point{104, 97} << Point{100.25, 100};
        QTest::newRow("midpoint") << Point{203, 104} << Point{200.25, 100};
        QTest::newRow("center") << Point{496, 303} << Point{500, 300};
        QTest::newRow("quadrant") << Point{603, 296} << Point{600, 300};
        QTest::newRow("intersection") << Point{563, 377} << Point{560, 380};
        QTest::newRow("path") << Point{137, 103} << Point{137, 100};
        QTest::newRow("perpendicular") << Point{557, 436} << Point{560, 440};
        // Of the two tangents from (400, 440) one is upright, and this is its mirror image about the centre's line.
        QTest::newRow("tangent") << Point{535, 397}
                                 << Point{500 + 100 * 9600 / 29600.0, 300 + 100 * 28000 / 29600.0};
        QTest::newRow("alignment") << Point{297, 53} << Point{300.25, 53};
        QTest::newRow("angle") << Point{343, 443} << Point{343, 440};
        QTest::newRow("guide") << Point{703, 521} << Point{700.5, 521};
    }
    void aLineEndsOnWhatCatchesIt() {
        QFETCH(Point, pointer);
        QFETCH(Point, expected);
        Driver user;
        add(user, Rectangle{{100, 100, 300, 170}}, Transform::translation({0.25, 0}));
        add(user, Ellipse{{0, 0}, {50, 50}}, Transform::translation({500, 300}) * Transform::scaling(2));
        add(user, Line{{560, 330}, {560, 600}});
        Document document = user.editor().document();
        document.guides = {{{700.5, 0}, {90}}};
        user.editor().apply({}, document);
        user.key(Qt::Key_L);
        user.press({400, 440});
        trigger(user, "snap");
        user.moveTo(pointer);
        const auto& catches = user.editor().aim().catches();
        QVERIFY(!catches.empty());
        QCOMPARE(choicesOf(SnapKind{})[static_cast<std::size_t>(catches[0].kind)].key, QTest::currentDataTag());
        user.release(pointer);
        QCOMPARE_NEAR(distance(lastLine(user).to, expected), 0, 1e-9);
    }

    void theMarkShowsBeforeThePressAndCtrlDropsIt() {
        Driver user;
        add(user, Line{{100, 100}, {300, 100}});
        user.click("snap");
        user.key(Qt::Key_L);
        user.moveTo({303, 104});
        QCOMPARE(user.widget<QLabel>("position").text(), QString("x 300  y 100 px"));
        const QColor mark = user.pixel({300, 104.5});
        QCOMPARE_GT(mark.red(), mark.green() + 60);
        user.drag({303, 104}, {103, 104}, Qt::ControlModifier);
        QVERIFY(lastLine(user) == (Line{{303, 104}, {103, 104}}));
    }

    void aKindCanBeTurnedOff() {
        Driver user;
        add(user, Line{{100, 100}, {300, 100}});
        user.click("snap");
        trigger(user, "snap-midpoint");
        trigger(user, "snap-alignment");
        user.key(Qt::Key_L);
        user.drag({203, 102}, {250, 222});
        QCOMPARE(lastLine(user).from, (Point{203, 100}));
    }

    void theGridAndWholePixelsCatchEverything() {
        Driver user;
        user.click("snap");
        user.click("grid");
        user.enter("grid-spacing", "25");
        QVERIFY(user.pixel({50, 60}) != Qt::white && user.pixel({60, 60}) == Qt::white);
        user.key(Qt::Key_L);
        user.drag({110, 115}, {290, 211});
        QVERIFY(lastLine(user) == (Line{{100, 125}, {300, 200}}));

        user.click("grid");
        trigger(user, "snap-pixel");
        user.canvas().zoomTo(20);
        const Point middle = user.editor().sight().area.center();
        const Point whole{std::round(middle.x), std::round(middle.y)};
        user.drag(whole + Vec2{0.3, -0.3}, whole + Vec2{4.7, 2.2});
        QVERIFY(lastLine(user) == (Line{whole, whole + Vec2{5, 2}}));
    }

    void pixelModeKeepsToPixels() {
        Driver user;
        user.enter("page-width", "32");
        user.enter("page-height", "32");
        trigger(user, "antialiasing-none");
        user.click("snap");
        user.key(Qt::Key_5);
        user.key(Qt::Key_L);
        user.drag({2.7, 3.3}, {9.2, 6.8});
        QVERIFY(lastLine(user) == (Line{{3, 3}, {9, 7}}));
        user.click("hairline");
        user.drag({20.8, 21.1}, {27.2, 24.9});
        QVERIFY(lastLine(user) == (Line{{20.5, 21.5}, {27.5, 24.5}}));
    }

    void aMovedObjectCatchesByItsOwnPointsAndEdges() {
        Driver user;
        add(user, Rectangle{{400.5, 300.5, 560, 420}});
        add(user, Rectangle{{100, 100, 160, 150}});
        user.click("snap");
        user.drag({120, 100}, {363, 253});
        QCOMPARE(user.editor().selectionBounds(), (Rect{340.5, 250.5, 400.5, 300.5}));
        user.drag({360, 250}, {522, 107});
        QCOMPARE(user.editor().selectionBounds(), (Rect{500, 107.5, 560, 157.5}));
    }

    void typingSetsTheLengthAndTheAngle() {
        Driver user;
        user.click("unit-mm");
        user.enter("page-scale", "10");
        user.key(Qt::Key_G);
        user.click({100, 100});
        user.moveTo({130, 100});
        QCOMPARE(user.editor().aim().fields().value_or(std::array<Measures::Field, 2>{})[1].text, QString("0°"));
        // These digits are also shortcuts, and so are the unit's letters.
        for (const char* typed : {"1.35 m\bcm\t0", "500\t90", "1/0\b2"}) {
            for (const char character : std::string_view(typed)) {
                if (character < ' ')
                    user.key(character == '\b' ? Qt::Key_Backspace : Qt::Key_Tab);
                else
                    user.type(QChar(character));
            }
            user.key(Qt::Key_Return);
        }
        user.key(Qt::Key_Return);
        QCOMPARE(user.canvas().camera().zoom, 1);
        const auto& points = user.objects().at(0)->as<Polygon>()->points;
        QCOMPARE(points.size(), 4U);
        QCOMPARE_NEAR(distance(points[1], points[0] + Vec2{1.35 * kMillimeter, 0}), 0, 1e-9);
        QCOMPARE_NEAR(distance(points[2], points[1] + Vec2{0, 50 * kMillimeter}), 0, 1e-9);
        QCOMPARE_NEAR(distance(points[3], points[2]), 0.05 * kMillimeter, 1e-9);
    }

    void typingEndsADragAndNonsenseDoesNot() {
        Driver user;
        user.key(Qt::Key_R);
        user.press({300, 300});
        user.moveTo({280, 350});
        user.type("12q");
        user.key(Qt::Key_Return);
        QCOMPARE(user.undoSteps(), 0);
        user.key(Qt::Key_Escape);
        user.type("120,45.5");
        user.key(Qt::Key_Return);
        user.release({280, 350});
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.editor().selectionBounds(), (Rect{180, 300, 300, 345.5}));

        user.key(Qt::Key_S);
        user.press({210, 300});
        user.moveTo({260, 305}, Qt::ShiftModifier);
        user.type("0.1");
        user.key(Qt::Key_Return);
        user.release({260, 305});
        QCOMPARE(user.objects().at(0)->transform, Transform::translation({0.1, 0}));
    }

    void guidesComeFromTheRulersAndGoBackThere() {
        Driver user;
        const double ruler = user.editor().sight().area.top - 8;
        user.drag({200, ruler}, {200, 150});
        const auto guides = [&] { return user.editor().document().guides; };
        QVERIFY(guides() == (std::vector{Guide{{200, 150}, {0}}}));
        QVERIFY(user.pixel({500, 150}) != Qt::white);
        user.drag({400, 151}, {400, 220});
        QCOMPARE(guides().at(0).through.y, 220);

        user.doubleClick({300, 220});
        user.enter("guide-y", "1in");
        user.enter("guide-angle", "180");
        QApplication::activePopupWidget()->close();
        QVERIFY(guides() == (std::vector{Guide{{400, 96}, {180}}}));
        QVERIFY(decodeDrawing(encodeDrawing(user.editor().document()).value()).value().guides == guides());

        user.drag({300, 96}, {300, ruler});
        QVERIFY(guides().empty());
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(guides().size(), 1U);
    }

    void aClickOnAGuideSelectsWhatLiesThere() {
        Driver user;
        add(user, Rectangle{{100, 100, 300, 200}});
        user.key(Qt::CTRL | Qt::Key_A);
        trigger(user, "addGuides");
        QCOMPARE(user.editor().document().guides.size(), 4U);
        user.key(Qt::Key_Escape);
        user.click({150, 100});
        QCOMPARE(user.editor().selection().size(), 1U);
        trigger(user, "removeGuides");
        QVERIFY(user.editor().document().guides.empty());
    }

    void thePageTakesAPresetAndFitsTheDrawing() {
        Driver user;
        user.click("unit-mm");
        user.click("page-preset");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Down);
        user.key(Qt::Key_Return);
        user.click("page-landscape");
        QCOMPARE(user.widget<QLineEdit>("page-width").text(), QString("297 mm"));
        QCOMPARE(user.widget<QLineEdit>("grid-spacing").text(), QString("2 mm"));
        QCOMPARE(user.widget<QAbstractButton>("page-preset").text(), QString("A4"));

        user.click("page-fit");
        QVERIFY(user.banner().contains("nothing"));
        add(user, Ellipse{{-100, 300}, {50, 20}});
        user.click("page-fit");
        QCOMPARE(user.editor().document().page.size, (Vec2{102, 42}));
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.editor().selectionBounds(), (Rect{1, 1, 101, 41}));
    }

    void touchpadGesturesPanAndZoom() {
        Driver user;
        const Camera before = user.canvas().camera();
        const auto send = [&](Qt::NativeGestureType type, double value, QPointF delta) {
            QNativeGestureEvent event(type, QPointingDevice::primaryPointingDevice(), 2, {}, {}, {}, value, delta);
            QApplication::sendEvent(&user.canvas(), &event);
        };
        send(Qt::PanNativeGesture, 0, {30, -10});
        QCOMPARE(user.canvas().camera().offset, (before.offset + Vec2{30, -10}));
        send(Qt::ZoomNativeGesture, 0.5, {});
        QCOMPARE(user.canvas().camera().zoom, 1.5);
    }

    void aDragPastTheEdgeScrolls() {
        Driver user;
        const Rect seen = user.editor().sight().area;
        user.key(Qt::Key_L);
        user.press({100, 100});
        user.moveTo({seen.right + 30, 100});
        QTRY_VERIFY(user.editor().selectionBounds().right > seen.right + 60);
        user.release({100, 300});
    }
};

const test::Suite<TestPrecision> suite;

} // namespace

#include "test_precision.moc"
