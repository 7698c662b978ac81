#include "editor/tools.h"
#include "support/random.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/path_driver.h"

#include <QLineEdit>

using namespace burin;
using namespace burin::test;
using enum Segment::Kind;

namespace {

using Points = std::vector<Point>;

const Polygon kSquare{{{100, 100}, {200, 100}, {200, 200}, {100, 200}}};
constexpr const char* kWave = "M100 200C100 150 150 100 200 100S300 150 300 200";

class TestPoints : public QObject {
    Q_OBJECT
private slots:
    void aDoubleClickOpensAPath() {
        PathDriver user;
        user.place(kSquare);
        user.doubleClick({130, 100});
        QCOMPARE(user.editor().toolKind().key, "points");
        QVERIFY(user.find("pointSection"));
        QCOMPARE(user.undoSteps(), 1);
        user.key(Qt::Key_S);
        QVERIFY(!user.find("pointSection"));
    }

    void choosesAndMovesAcrossObjects() {
        PathDriver user;
        user.place(kSquare);
        user.place(burin::Line{{150, 50}, {200, 50}}, outlined(), Transform::scaling(2));
        user.key(Qt::Key_N);
        user.drag({180, 80}, {320, 120});
        QCOMPARE(user.chosen(), (Points{{200, 100}, {300, 100}}));
        user.click({100, 200}, Qt::ShiftModifier);
        user.click({100, 200}, Qt::ShiftModifier);
        user.drag({201, 101}, {210, 60});
        user.key(Qt::Key_Left);
        user.key(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(user.data(), pathData("M100 100L209 50L200 200H100Z"));
        QCOMPARE(user.data(1), pathData("M309 50L400 100"));
        QVERIFY(user.objects()[0]->as<Polygon>() && user.objects()[1]->as<burin::Line>());
        QCOMPARE(user.undoSteps(), 4);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.chosen(), (Points{{210, 60}, {310, 60}}));
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.chosen().size(), 6U);
        user.key(Qt::Key_Escape);
        QVERIFY(user.chosen().empty());
        QCOMPARE(user.editor().selection().size(), 2U);
        QVERIFY(user.settle());
    }

    void aPointSnapsToItsOwnPathAndTakesTypedMeasures() {
        PathDriver user;
        DrawingAids::instance().setSnapping({.isOn = true});
        user.place(Polygon{{{100.25, 100}, {200, 100}, {200, 200}, {150, 250}}, false});
        user.key(Qt::Key_N);
        user.drag({150, 250}, {102, 102});
        QCOMPARE(user.chosen(), (Points{{100.25, 100}}));
        user.press({200, 200});
        user.moveTo({260, 200});
        user.type("12.5");
        user.key(Qt::Key_Return);
        user.release({260, 200});
        QCOMPARE(user.chosen(), (Points{{212.5, 200}}));
    }

    void escapeCancelsADrag() {
        PathDriver user;
        user.place(kSquare);
        user.key(Qt::Key_N);
        user.press({100, 100});
        user.moveTo({50, 50});
        user.key(Qt::Key_Escape);
        user.release({50, 50});
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.chosen(), (Points{{100, 100}}));
    }

    void fieldsPlaceThePoints() {
        PathDriver user;
        user.place(kSquare);
        user.key(Qt::Key_N);
        user.click({150, 100});
        QCOMPARE(user.widget<QLineEdit>("point-x").placeholderText(), "Mixed");
        user.enter("point-y", "0.5in");
        QCOMPARE(user.data(), pathData("M100 48H200V200H100Z"));
    }

    void addingAndDeletingKeepTheShape_data() {
        QTest::addColumn<Path>("path");
        QTest::addColumn<double>("error");
        QTest::newRow("arc") << Path::ellipse({200, 200}, {100, 100}) << 1e-9;
        QTest::newRow("cubic") << *parsed(kWave) << 0.02;
        QTest::newRow("line") << *parsed("M100 100L200 250H300") << 1e-9;
    }
    void addingAndDeletingKeepTheShape() {
        QFETCH(Path, path);
        QFETCH(double, error);
        PathDriver user;
        user.place(Shared(path));
        user.key(Qt::Key_N);
        const Point place = segmentsOf(path)[0].at(0.4);
        user.doubleClick(place + Vec2{1, 1});
        QCOMPARE(segmentsOf(user.path()).size(), segmentsOf(path).size() + 1);
        QCOMPARE_LE(strayOf(user.path(), path), 1e-9);
        QCOMPARE(user.chosen().size(), 1U);
        QCOMPARE_LE(distance(user.chosen()[0], place), 3);
        user.key(Qt::Key_Delete);
        QCOMPARE(segmentsOf(user.path()).size(), segmentsOf(path).size());
        QCOMPARE(countOf(user.path(), Conic), countOf(path, Conic));
        QCOMPARE_LE(strayOf(user.path(), path), error);
    }

    void deletingTheLastPointsRemovesTheObject() {
        PathDriver user;
        user.place(kSquare);
        user.key(Qt::Key_N);
        user.click({100, 100});
        user.click("points-delete");
        QVERIFY(user.objects()[0]->content == Content(Polygon{{{200, 100}, {200, 200}, {100, 200}}}));
        user.click({200, 150});
        user.key(Qt::Key_Delete);
        QVERIFY(user.objects().empty() && user.editor().selection().isEmpty());
    }

    void onlyReshapedArcsBecomeCubics() {
        PathDriver user;
        user.place(Shared(Path::ellipse({200, 200}, {100, 100})));
        user.key(Qt::Key_N);
        user.drag({300, 200}, {350, 200});
        QCOMPARE(countOf(user.path(), Conic), 2);
        user.key(Qt::CTRL | Qt::Key_A);
        user.drag({350, 200}, {361, 213});
        QCOMPARE(countOf(user.path(), Conic), 2);
    }

    void tangentsKeepSmoothUnlessAltIsHeld() {
        PathDriver user;
        user.place(parsed(kWave));
        user.key(Qt::Key_N);
        user.click({200, 100});
        user.drag({250, 100}, {200, 20});
        QCOMPARE(user.data(), pathData("M100 200C100 150 200 150 200 100C200 20 300 150 300 200"));
        user.drag({200, 20}, {260, 60}, Qt::AltModifier);
        QCOMPARE(user.data(), pathData("M100 200C100 150 200 150 200 100C260 60 300 150 300 200"));
        user.drag({200, 100}, {250, 100}, Qt::AltModifier);
        QCOMPARE(user.data(), pathData(kWave));
    }

    void cornersAndSmoothPointsAndLinesAndCurves() {
        PathDriver user;
        user.place(Polygon{{{100, 200}, {190, 80}, {280, 200}}, false});
        user.key(Qt::Key_N);
        user.doubleClick({190, 80});
        QCOMPARE(user.data(), pathData("M100 200C100 200 140 80 190 80S280 200 280 200"));
        user.key(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(user.data(), pathData("M100 200L190 80 280 200"));
        user.click({145, 140});
        QVERIFY(!user.widget("points-line").isEnabled());
        user.click("points-curve");
        QCOMPARE(user.data(), pathData("M100 200C130 160 160 120 190 80L280 200"));
        user.click("points-line");
        user.click("points-add");
        QCOMPARE(user.data(), pathData("M100 200L145 140 190 80 280 200"));
    }

    void linesSlideAndCurvesBend() {
        PathDriver user;
        user.place(kSquare);
        user.key(Qt::Key_N);
        user.drag({150, 100}, {152, 60});
        QVERIFY(user.objects()[0]->content == Content(Polygon{{{100, 60}, {200, 60}, {200, 200}, {100, 200}}}));
        user.drag({140, 200}, {140, 250}, Qt::AltModifier);
        QCOMPARE_LE(gapBetween(user.path(), {140, 250}), 1e-9);
        user.drag({140, 250}, {160, 290});
        QCOMPARE_LE(gapBetween(user.path(), {160, 290}), 1e-6);
        QCOMPARE(countOf(user.path(), Cubic), 1);
    }

    void breaksJoinsAndReverses() {
        PathDriver user;
        user.place(kSquare);
        user.key(Qt::Key_N);
        user.click({200, 100});
        user.click("points-break");
        user.drag({200, 100}, {250, 100});
        QCOMPARE(user.data(), pathData("M250 100L200 200H100V100H200"));
        user.click("points-reverse");
        QCOMPARE(user.data(), pathData("M200 100H100V200H200L250 100"));
        user.click("points-join");
        QVERIFY(user.banner().contains("Nothing was joined"));
        user.click({200, 100}, Qt::ShiftModifier);
        user.key(Qt::SHIFT | Qt::Key_J);
        QCOMPARE(user.data(), pathData("M200 100H100V200H200L250 100Z"));
        QVERIFY(user.objects()[0]->as<Polygon>());
    }

    void looseLinesJoinIntoOnePolygon() {
        PathDriver user;
        user.place(burin::Line{{100, 100}, {200, 100}});
        user.place(burin::Line{{50, 50}, {50, 100}}, outlined(), Transform::scaling(2));
        user.place(burin::Line{{200, 200}, {200, 100}});
        user.key(Qt::Key_N);
        user.key(Qt::CTRL | Qt::Key_A);
        user.click("points-join");
        QCOMPARE(user.objects().size(), 1U);
        QCOMPARE(user.data(), pathData("M100 200V100H200V200"));
        QCOMPARE(user.editor().selection().size(), 1U);
    }

    void otherShapesKeepTheirOwnHandles() {
        PathDriver user;
        user.place(Ellipse{{200, 200}, {100, 50}});
        user.key(Qt::Key_N);
        QVERIFY(user.editor().tool().hint().contains("Convert to Path"));
        user.drag({300, 200}, {340, 200});
        QCOMPARE(user.objects()[0]->as<Ellipse>()->radii.x, 140);
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        user.click({340, 200});
        QCOMPARE(user.chosen().size(), 1U);
    }

    void aCrowdShowsOnlyWhatIsChosen() {
        Polygon zigzag{{}, false};
        for (int i = 0; i < 50'000; ++i)
            zigzag.points.push_back({100 + i / 100.0, 200 + 20 * std::sin(i / 500.0)});
        PathDriver user;
        user.place(zigzag);
        user.key(Qt::Key_N);
        QCOMPARE_LE(user.editor().tool().furniture().size(), 2U);
        user.drag({98, 200}, {50, 50});
        QCOMPARE(user.chosen(), (Points{{50, 50}}));
        QCOMPARE(user.objects()[0]->as<Polygon>()->points.size(), 50'000U);
    }

    void anyEditsCanBeSavedAndUndone() {
        PathDriver user;
        Random random(5);
        const Rect area{100, 100, 400, 300};
        for (int i = 0; i < 4; ++i)
            user.place(Shared(random.path(8, area)), outlined(), Transform::rotation({5.0 * i}));
        const Document first = user.editor().document();
        user.key(Qt::Key_N);
        for (int step = 0; step < 250 && !user.objects().empty(); ++step) {
            user.editor().select(editableObjects(user.editor().document()));
            const Points ends = pointsAlong(user.path(random.below(static_cast<int>(user.objects().size()))));
            const Point grab = ends[random.below(static_cast<int>(ends.size()))];
            const auto modifier = std::array{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier}[random.below(3)];
            if (step % 2 == 1)
                pointCommands()[random.below(static_cast<int>(pointCommands().size()))].run(user.editor());
            else if (area.inflated(50).contains(grab))
                user.drag(grab, random.below(2) ? grab : random.point(area), modifier);
            for (const NodePtr& node : user.objects())
                QVERIFY(isWritable(*pathOfShape(*node)));
        }
        QCOMPARE_GE(user.undoSteps(), 60);
        user.editor().history().setIndex(4);
        QVERIFY(user.editor().document() == first);
    }
};

const Suite<TestPoints> suite;

} // namespace

#include "test_points.moc"
