#include "ui/path_driver.h"

using namespace burin;
using namespace burin::test;

namespace {

class TestPen : public QObject {
    Q_OBJECT
private slots:
    void clicksAreCornersAndDragsAreSmooth() {
        PathDriver user;
        user.key(Qt::Key_B);
        user.click({100, 100});
        user.click({200, 100});
        user.drag({300, 200}, {340, 200});
        user.click({500, 500});
        user.key(Qt::Key_Backspace);
        user.click({400, 100});
        QCOMPARE(user.undoSteps(), 0);
        user.key(Qt::Key_Return);
        QCOMPARE(user.data(), pathData("M100 100H200C200 100 260 200 300 200S400 100 400 100"));
        QCOMPARE(user.undoSteps(), 1);
        QVERIFY(user.settle());
    }

    void takesATypedLength() {
        PathDriver user;
        user.key(Qt::Key_B);
        user.click({100, 100});
        user.moveTo({300, 100});
        user.type("12.5");
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Return);
        QCOMPARE(user.data(), pathData("M100 100H112.5"));
    }

    void altBreaksTheTangent() {
        PathDriver user;
        user.key(Qt::Key_B);
        user.click({100, 100});
        user.press({200, 200});
        user.moveTo({240, 200});
        user.moveTo({200, 150}, Qt::AltModifier);
        user.release({200, 150}, Qt::AltModifier);
        user.doubleClick({300, 100});
        QCOMPARE(user.data(), pathData("M100 100C100 100 160 200 200 200C200 150 300 100 300 100"));
    }

    void closesOnTheFirstPoint() {
        PathDriver user;
        user.key(Qt::Key_B);
        user.drag({100, 200}, {100, 150});
        user.drag({200, 200}, {200, 250});
        user.click({102, 203});
        QCOMPARE(user.data(), pathData("M100 200C100 150 200 150 200 200S100 250 100 200Z"));
        for (const Point point : {Point{300, 100}, {400, 100}, {400, 200}, {301, 101}})
            user.click(point);
        QCOMPARE(user.data(1), pathData("M300 100H400V200Z"));
    }

    void escapeAndUndoDropOnlyWhatIsHalfDrawn() {
        PathDriver user;
        user.place(Line{{500, 10}, {600, 10}});
        user.key(Qt::Key_B);
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_Z}) {
            user.click({100, 100});
            user.click({200, 100});
            user.key(keys);
            QVERIFY(!user.editor().hasPreview());
            QCOMPARE(user.objects().size(), 1U);
        }
    }

    void goesOnFromEitherEnd() {
        PathDriver user;
        user.place(Line{{50, 50}, {100, 50}}, outlined(), Transform::scaling(2));
        user.key(Qt::Key_B);
        user.click({201, 101});
        user.click({200, 200});
        user.key(Qt::Key_Return);
        user.click({100, 100});
        user.click({50, 150});
        user.key(Qt::Key_Return);
        QCOMPARE(user.data(), pathData("M50 150L100 100H200V200"));
        QVERIFY(user.objects()[0]->as<Polygon>());
        user.click({200, 200});
        user.click({50, 150});
        QCOMPARE(user.data(), pathData("M50 150L100 100H200V200Z"));
        QCOMPARE(user.objects().size(), 1U);
        QCOMPARE(user.undoSteps(), 4);
    }

    void thePencilLeavesFewCurvesAndCloses() {
        PathDriver user;
        user.key(Qt::Key_P);
        user.click({50, 50});
        QCOMPARE(user.undoSteps(), 0);
        const auto circle = [&](Point center, int degrees) {
            const auto at = [&](int angle) { return center + direction({1.0 * angle}) * 80; };
            user.press(at(0));
            for (int angle = 4; angle <= degrees; angle += 4)
                user.moveTo(at(angle));
            user.release(at(degrees));
        };
        circle({200, 200}, 356);
        QCOMPARE(user.path().closures(), std::vector{true});
        QCOMPARE_LE(segmentsOf(user.path()).size(), 4U);
        QCOMPARE_LE(strayOf(user.path(), Path::ellipse({200, 200}, {80, 80})), 2.5);
        circle({450, 200}, 180);
        QCOMPARE(user.path(1).closures(), std::vector{false});
        QCOMPARE(user.path(1).currentPoint(), (Point{370, 200}));
        QCOMPARE(user.undoSteps(), 2);
    }
};

const Suite<TestPen> suite;

} // namespace

#include "test_pen.moc"
