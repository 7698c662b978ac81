#include "ui/draughtsman.h"

#include <QMenu>
#include <QWindow>

using namespace burin;
using test::Draughtsman;

namespace {

class TestShapeTools : public QObject {
    Q_OBJECT
private slots:
    void twoClicksDrawAsADragDoes_data() {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<Content>("expected");
        QTest::newRow("line") << QByteArray("line") << Content(Line{{200, 200}, {260, 280}});
        QTest::newRow("arrow") << QByteArray("arrow") << Content(Line{{200, 200}, {260, 280}});
        QTest::newRow("rectangle") << QByteArray("rectangle") << Content(Rectangle{{200, 200, 260, 280}});
        QTest::newRow("ellipse") << QByteArray("ellipse") << Content(Ellipse{{230, 240}, {30, 40}});
        QTest::newRow("circle") << QByteArray("circle") << Content(Ellipse{{200, 200}, {100, 100}});
        // The angle of a 3-4-5 triangle.
        QTest::newRow("hexagon") << QByteArray("regular-polygon")
                                 << Content(Star{{200, 200}, 100, 6, {53.1301023542}});
        QTest::newRow("star") << QByteArray("star") << Content(Star{{200, 200}, 100, 5, {53.1301023542}, 0.5});
    }
    void twoClicksDrawAsADragDoes() {
        QFETCH(QByteArray, tool);
        QFETCH(Content, expected);
        Draughtsman user;
        user.take(tool.constData());
        user.drag({200, 200}, {260, 280});
        user.click({200, 200});
        user.moveTo({260, 280});
        QVERIFY(user.editor().hasPreview());
        user.click({260, 280});
        QCOMPARE(user.undoSteps(), 2);
        QVERIFY(user.objects()[0]->content == expected);
        QVERIFY(user.objects()[1]->content == expected);
        QVERIFY(user.reopensAlike());

        user.click({400, 400});
        user.moveTo({450, 450});
        user.key(Qt::Key_Escape);
        user.moveTo({460, 460});
        QVERIFY(!user.editor().hasPreview());
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.objects().size(), 1U);
    }

    void measuresAreTypedStraightAfterAClick() {
        Draughtsman user;
        user.take("rectangle");
        user.click({100, 100});
        user.type("120\t45\r");
        QCOMPARE(user.last<Rectangle>().rect, (Rect{100, 100, 220, 145}));
        user.take("circle");
        user.click({300, 300});
        user.type("2.5\r");
        QCOMPARE(user.last<Ellipse>().radii, (Vec2{2.5, 2.5}));

        user.take("polygon");
        user.click({400, 100});
        user.type("90\t0\r90\t120\r90\t240\r");
        QCOMPARE(user.last<Polygon>().points.size(), 3U);
        QVERIFY(user.last<Polygon>().closed);
    }

    void altDrawsAcrossADiameterOrToASide() {
        Draughtsman user;
        user.take("circle");
        user.drag({100, 100}, {160, 180}, Qt::AltModifier);
        QCOMPARE(user.last<Ellipse>(), (Ellipse{{130, 140}, {50, 50}}));
        user.take("regular-polygon");
        user.drag({300, 300}, {360, 300}, Qt::AltModifier);
        QCOMPARE_NEAR(user.editor().selectionBounds().width(), 120, 1e-9);
        QCOMPARE_NEAR(user.last<Star>().radius, 120 / std::numbers::sqrt3, 1e-9);
    }

    void arrowKeepsItsHeadsToItself() {
        Draughtsman user;
        user.take("arrow");
        user.enter("stroke-width", "4");
        user.drag({100, 100}, {300, 100});
        user.take("line");
        user.drag({100, 200}, {300, 200});
        user.take("arrow");
        user.drag({100, 300}, {300, 300});
        for (const int index : {0, 1, 2}) {
            const Stroke& stroke = user.objects()[index]->style->stroke;
            QCOMPARE(stroke.endArrow.shape, index == 1 ? ArrowShape::None : ArrowShape::Triangle);
            QCOMPARE(stroke.width, 4);
        }
    }

    void pointIsSolidInTheStrokesColor() {
        Draughtsman user;
        user.take("mark");
        QVERIFY(!user.find("section-fill"));
        QVERIFY(!user.widget("stroke-width").isEnabled());
        user.click("swatch-c73838");
        user.enter("shape-size", "20");
        user.doubleClick({100, 100});
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.last<Mark>(), (Mark{{100, 100}, MarkShape::Dot, 20}));
        user.key(Qt::Key_Escape);
        user.click("shape-mark-ring");
        QVERIFY(user.find("section-fill"));
        user.enter("stroke-width", "6");
        user.click({200, 100});
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({100, 100}), QColor(0xc73838));
        QCOMPARE(user.pixel({111, 100}), QColor(Qt::white));
        QCOMPARE(user.pixel({200, 100}), QColor(Qt::white));
        QCOMPARE(user.pixel({209, 100}), QColor(0xc73838));
        QVERIFY(user.reopensAlike());
    }

    void arcRunsTheWayThePointerWent() {
        Draughtsman user;
        user.take("center-arc");
        user.click("shape-closure-pie");
        user.drag({200, 200}, {300, 200});
        for (const Point point : {Point{250, 150}, Point{150, 150}, Point{150, 250}})
            user.moveTo(point);
        user.click({200, 260});
        QCOMPARE(user.last<Arc>(), (Arc{{200, 200}, {100, 100}, {0}, {-270}, {}, ArcClosure::Pie}));

        user.clickEach({{500, 200}, {550, 200}});
        user.key(Qt::Key_Backspace);
        user.clickEach({{500, 120}, {600, 200}});
        QCOMPARE(user.last<Arc>(), (Arc{{500, 200}, {80, 80}, {-90}, {90}, {}, ArcClosure::Pie}));

        user.click({200, 450});
        user.type("60\t30\r");
        user.moveTo({200, 500});
        user.type("\t250\r");
        QCOMPARE_NEAR(user.last<Arc>().radii.x, 60, 1e-9);
        QCOMPARE(user.last<Arc>().start.degrees, 30);
        QCOMPARE(user.last<Arc>().sweep.degrees, 220);
        QCOMPARE(user.undoSteps(), 3);
        QVERIFY(user.reopensAlike());
    }

    void ellipticalArcEndsWhereThePointerAims() {
        Draughtsman user;
        user.take("elliptical-arc");
        user.clickEach({{300, 300}, {500, 400}, {400, 300}, {350, 350}});
        const auto arc = user.last<Arc>();
        QCOMPARE(arc.radii, (Vec2{200, 100}));
        // On the diagonal, x² / 200² + x² / 100² = 1.
        const double x = 200 / std::sqrt(5);
        QCOMPARE_AT(arc.pointAt(arc.start + arc.sweep), 300 + x, 300 + x);
        QCOMPARE(user.shown("shape-sweep"), QString("45°"));
    }

    void toolRemembersItsLastParameters() {
        Draughtsman user;
        user.take("star");
        QVERIFY(!user.find("shape-radius"));
        user.enter("shape-points", "7");
        QCOMPARE(user.undoSteps(), 0);
        user.drag({200, 200}, {200, 120});
        user.enter("shape-depth", "25");
        user.take("rectangle");
        user.drag({400, 100}, {500, 200});
        user.enter("shape-radius", "12");
        user.drag({400, 300}, {500, 400});
        QCOMPARE(user.last<Rectangle>().cornerRadii, (Vec2{12, 12}));
        user.take("star");
        user.drag({200, 400}, {250, 400});
        QCOMPARE(user.last<Star>(), (Star{{200, 400}, 50, 7, {0}, 0.25}));
    }

    void keyTakesRelatedToolsInTurn() {
        Draughtsman user;
        for (const char* tool : {"tool-polygon", "tool-regular-polygon", "tool-star", "tool-polygon",
                                 "tool-regular-polygon", "tool-star"}) {
            user.key(Qt::Key_G);
            QVERIFY(user.widget<QAbstractButton>(tool).isChecked());
        }
        user.key(Qt::Key_S);
        QVERIFY(!user.widget<QAbstractButton>("tool-star").isChecked());
        user.key(Qt::Key_G);
        QCOMPARE(user.editor().toolKind().key, std::string_view("star"));
    }

    void buttonInHandOpensItsFlyout() {
        Draughtsman user;
        user.click("tool-line");
        QVERIFY(!QApplication::activePopupWidget());
        user.click("tool-line");
        auto* flyout = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(flyout);
        QTest::mouseClick(flyout->windowHandle(), Qt::LeftButton, {},
                          flyout->actionGeometry(flyout->actions().at(2)).center());
        QCOMPARE(user.editor().toolKind().key, std::string_view("mark"));
        QVERIFY(user.widget<QAbstractButton>("tool-mark").isChecked());
        QVERIFY(!QApplication::activePopupWidget());
    }

    void railFitsASmallScreen() {
        Draughtsman user;
        user.window().resize(1280, 720);
        QTRY_COMPARE(user.window().height(), 720);
        const QWidget& rail = user.widget("toolRail");
        QTRY_VERIFY(rail.height() < 720);
        QCOMPARE_LE(rail.sizeHint().height(), rail.height());
    }
};

const test::Suite<TestShapeTools> suite;

} // namespace

#include "test_shape_tools.moc"
