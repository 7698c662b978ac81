#include "ui/draughtsman.h"

using namespace burin;
using test::Draughtsman;

namespace {

constexpr Arc kQuarter{{300, 300}, {100, 100}, {0}, {90}};

class TestShapeEdits : public QObject {
    Q_OBJECT
private slots:
    void handleChangesItsParameter_data() {
        QTest::addColumn<Content>("before");
        QTest::addColumn<Point>("from");
        QTest::addColumn<Point>("to");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::addColumn<Content>("after");
        const auto row = [](const char* name, const Content& before, Point from, Point to, const Content& after,
                            Qt::KeyboardModifier modifier = Qt::NoModifier) {
            QTest::newRow(name) << before << from << to << modifier << after;
        };
        const Line line{{100, 100}, {300, 200}};
        row("line's end", line, {300, 200}, {350, 120}, Line{{100, 100}, {350, 120}});
        const Rect box{100, 100, 300, 200};
        row("corner", Rectangle{box}, {286, 114}, {266, 134}, Rectangle{box, {20, 20}});
        row("roundest corner", Rectangle{box, {20, 20}}, {280, 120}, {100, 300}, Rectangle{box, {50, 50}});
        row("sharp corner", Rectangle{box, {20, 20}}, {280, 120}, {330, 90}, Rectangle{box});
        row("oval corner", Rectangle{box}, {286, 114}, {246, 124}, Rectangle{box, {40, 10}}, Qt::AltModifier);
        const Ellipse ellipse{{300, 300}, {100, 50}};
        row("radius", ellipse, {300, 250}, {310, 220}, Ellipse{{300, 300}, {100, 80}});
        row("circle", ellipse, {400, 300}, {370, 300}, Ellipse{{300, 300}, {70, 70}}, Qt::ShiftModifier);
        row("arc's end", kQuarter, {300, 400}, {250, 250}, Arc{{300, 300}, {100, 100}, {0}, {225}});
        row("arc's start", kQuarter, {400, 300}, {300, 150}, Arc{{300, 300}, {100, 100}, {-90}, {180}});
        row("arc's radius", kQuarter, {371, 371}, {390, 420}, Arc{{300, 300}, {150, 150}, {0}, {90}},
            Qt::AltModifier);
        row("arc's free end", kQuarter, {300, 400}, {200, 500}, Arc{{200, 300}, {200, 200}, {0}, {90}},
            Qt::AltModifier);
        row("arc's bend", kQuarter, {371, 371}, {400, 400},
            Arc{{350, 350}, {std::sqrt(5000), std::sqrt(5000)}, {-45}, {180}});
        row("elliptical arc's radius", Arc{{300, 300}, {100, 50}, {0}, {90}}, {200, 300}, {160, 300},
            Arc{{300, 300}, {140, 50}, {0}, {90}});
        const Star square{{300, 300}, 100, 4, {0}};
        row("star's tip", square, {400, 300}, {300, 220}, Star{{300, 300}, 80, 4, {-90}});
        row("star's depth", square, {350, 350}, {320, 320}, Star{{300, 300}, 100, 4, {0}, 0.6});
        row("point's size", Mark{{300, 300}, MarkShape::Dot, 40}, {320, 300}, {330, 300},
            Mark{{300, 300}, MarkShape::Dot, 60});
        const auto level = [](Point to, Point through) {
            return Dimension{DimensionKind::Horizontal, {100, 300}, to, through};
        };
        row("dimension's place", level({300, 350}, {200, 200}), {200, 200}, {170, 150},
            level({300, 350}, {200, 150}));
        row("dimension's label", level({300, 350}, {200, 200}), {200, 200}, {380, 200},
            level({300, 350}, {380, 200}));
        row("dimension's point", level({300, 350}, {200, 200}), {300, 350}, {400, 320},
            level({400, 320}, {250, 200}));
    }
    void handleChangesItsParameter() {
        QFETCH(Content, before);
        QFETCH(Point, from);
        QFETCH(Point, to);
        QFETCH(Qt::KeyboardModifier, modifier);
        QFETCH(Content, after);
        Draughtsman user;
        user.startWith(before);
        user.take("points");
        user.press(from);
        user.moveTo(to, modifier);
        QVERIFY(user.editor().hasPreview());
        QCOMPARE(user.undoSteps(), 1);
        user.release(to, modifier);
        QCOMPARE(user.undoSteps(), 2);
        QVERIFY(user.objects()[0]->content == after);
        QVERIFY(user.reopensAlike());
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects()[0]->content == before);
    }

    void selectToolWorksTheHandlesToo() {
        Draughtsman user;
        user.startWith(Line{{100, 100}, {300, 200}});
        user.press({100, 100});
        user.moveTo({80, 195}, Qt::ShiftModifier);
        user.release({80, 195}, Qt::ShiftModifier);
        QCOMPARE(user.last<Line>(), (Line{{80, 200}, {300, 200}}));
        user.startWith(Rectangle{{400, 100, 600, 200}});
        user.drag({586, 114}, {566, 134});
        QCOMPARE(user.last<Rectangle>().cornerRadii, (Vec2{20, 20}));
        user.startWith(kQuarter);
        user.drag({300, 400}, {250, 250});
        QCOMPARE(user.last<Arc>().sweep.degrees, 225);
    }

    void handlesFollowATransformAndSeveralShapes() {
        Draughtsman user;
        user.startWith(Line{{100, 400}, {200, 400}});
        user.startWith(Line{{0, 0}, {50, 0}},
                       Transform::translation({200, 100}) * Transform::rotation({90}) * Transform::scaling(2));
        user.key(Qt::CTRL | Qt::Key_A);
        user.take("points");
        user.drag({200, 200}, {160, 240});
        QCOMPARE_AT(user.last<Line>().to, 70, 20);
        user.press({100, 400});
        user.moveTo({50, 450});
        user.key(Qt::Key_Escape);
        user.release({50, 450});
        QCOMPARE(user.undoSteps(), 3);
    }

    void fieldSetsItsParameter_data() {
        QTest::addColumn<Content>("before");
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Content>("after");
        const auto row = [](const Content& before, const QByteArray& field, const char* shown, const char* typed,
                            const Content& after) {
            QTest::addRow("%zu %s %s", before.index(), field.constData(), typed)
                << before << "shape-" + field << QString(shown) << QString(typed) << after;
        };
        const Line line{{100, 100}, {100, 150}};
        row(line, "from-x", "100 px", "1in", Line{{96, 100}, {100, 150}});
        row(line, "to-y", "150 px", "20", Line{{100, 100}, {100, 20}});
        row(line, "length", "50 px", "80", Line{{100, 100}, {100, 180}});
        row(line, "angle", "90°", "180", Line{{100, 100}, {50, 100}});
        row(kQuarter, "center-x", "300 px", "10", Arc{{10, 300}, {100, 100}, {0}, {90}});
        row(kQuarter, "radius", "100 px", "40", Arc{{300, 300}, {40, 40}, {0}, {90}});
        row(kQuarter, "radius-y", "100 px", "40", Arc{{300, 300}, {100, 40}, {0}, {90}});
        row(kQuarter, "start", "0°", "30", Arc{{300, 300}, {100, 100}, {30}, {90}});
        row(kQuarter, "sweep", "90°", "-999", Arc{{300, 300}, {100, 100}, {0}, {-360}});
        const Rect box{100, 100, 300, 200};
        row(Rectangle{box}, "radius-y", "0 px", "8", Rectangle{box, {8, 8}});
        row(Rectangle{box, {8, 4}}, "radius", "8 px", "10", Rectangle{box, {10, 4}});
        row(Ellipse{{50, 50}, {20, 10}}, "radius-y", "10 px", "30", Ellipse{{50, 50}, {20, 30}});
        const Star star{{200, 200}, 50};
        row(star, "points", "5", "1", Star{{200, 200}, 50, 3});
        row(star, "points", "5", "7.6", Star{{200, 200}, 50, 8});
        row(star, "radius", "50 px", "75", Star{{200, 200}, 75});
        row(star, "start", "-90°", "18", Star{{200, 200}, 50, 5, {18}});
        row(star, "depth", "0%", "40", Star{{200, 200}, 50, 5, {-90}, 0.4});
        row(Mark{{9, 9}}, "size", "6 px", "0", Mark{{9, 9}, MarkShape::Dot, 0.01});
        const Dimension dimension{{}, {100, 300}, {300, 300}, {200, 260}};
        row(dimension, "offset", "40 px", "25", Dimension{{}, {100, 300}, {300, 300}, {200, 275}});
        row(dimension, "offset", "40 px", "-25", Dimension{{}, {100, 300}, {300, 300}, {200, 325}});
        row(dimension, "to-x", "300 px", "400", Dimension{{}, {100, 300}, {400, 300}, {250, 260}});
        row(dimension, "decimals", "2", "9", Dimension{{}, {100, 300}, {300, 300}, {200, 260}, {}, 6});
        row(dimension, "label", "", "<> H7", Dimension{{}, {100, 300}, {300, 300}, {200, 260}, {}, 2, "<> H7"});
    }
    void fieldSetsItsParameter() {
        QFETCH(Content, before);
        QFETCH(QByteArray, field);
        QFETCH(QString, shown);
        QFETCH(QString, typed);
        QFETCH(Content, after);
        Draughtsman user;
        user.startWith(before);
        QCOMPARE(user.shown(field), shown);
        user.click(field.constData());
        user.type(typed);
        QVERIFY(user.editor().shown().document.layers[0]->children()[0]->content == after);
        QCOMPARE(user.undoSteps(), 1);
        user.key(Qt::Key_Return);
        QCOMPARE(user.undoSteps(), 2);
        QVERIFY(user.objects()[0]->content == after);
        QVERIFY(user.reopensAlike());
    }

    void fieldsWorkOnSeveralOfOneKind() {
        Draughtsman user;
        user.startWith(kQuarter);
        user.startWith(Arc{{100, 100}, {20, 20}, {0}, {90}}, Transform::scaling(2));
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.shown("shape-sweep"), QString("90°"));
        QCOMPARE(user.widget<QLineEdit>("shape-radius").placeholderText(), QString("Mixed"));
        user.enter("shape-radius", "60");
        QVERIFY(user.find("end-arrow")->isEnabled());
        user.click("shape-closure-chord");
        QVERIFY(!user.find("end-arrow")->isEnabled());
        QCOMPARE(user.undoSteps(), 4);
        QCOMPARE(*user.objects()[0]->as<Arc>(), (Arc{{300, 300}, {60, 60}, {0}, {90}, {}, ArcClosure::Chord}));
        QCOMPARE(user.last<Arc>(), (Arc{{100, 100}, {30, 30}, {0}, {90}, {}, ArcClosure::Chord}));

        user.startWith(Polygon{{{10, 10}, {50, 10}, {50, 50}}});
        user.click("shape-ends-open");
        QVERIFY(!user.last<Polygon>().closed);
        user.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(!user.find("section-shape"));
    }

    void fieldsAreInTheDocumentsUnitAndPlace() {
        Draughtsman user;
        user.click("unit-in");
        user.startWith(Line{{0, 0}, {96, 0}}, Transform::translation({192, 48}) * Transform::rotation({90}));
        QCOMPARE(user.shown("shape-to-x"), QString("2 in"));
        QCOMPARE(user.shown("shape-to-y"), QString("1.5 in"));
        QCOMPARE(user.shown("shape-angle"), QString("90°"));
        user.enter("shape-length", "2");
        QCOMPARE_AT(user.last<Line>().to, 192, 0);
    }
};

const test::Suite<TestShapeEdits> suite;

} // namespace

#include "test_shape_edits.moc"
