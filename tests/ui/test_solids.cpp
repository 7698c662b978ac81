#include "editor/commands.h"
#include "editor/solids/solid_edits.h"
#include "exchange/export.h"
#include "ui/draughtsman.h"

#include <QLabel>
#include <QListWidget>

using namespace burin;
using test::Draughtsman;

namespace {

class Turner : public Draughtsman {
public:
    const Node& object(std::size_t index = 0) const { return *editor().layer().children()[index]; }
    const Solid& solid(std::size_t index = 0) const { return solidOf(object(index)); }
    QString title() const { return widget<QLabel>("inspectorTitle").text(); }

    void insert(std::string_view form, Point from, Point to) {
        take(form);
        drag(from, to);
    }

    void run(const char* command) { window().findChild<QAction*>(command)->trigger(); }

    void choose(const char* name, auto choice) {
        click(name);
        auto& list = widget<QListWidget>("choices");
        click(*list.viewport(), list.visualItemRect(list.item(static_cast<int>(choice))).center());
    }

    bool showsOutline() const {
        return std::ranges::any_of(editor().tool().furniture(),
                                   [](const auto& piece) { return std::holds_alternative<Trace>(piece); });
    }

    /// Once saved and reopened.
    QImage exported() const {
        const auto reopened = decodeDrawing(encodeDrawing(editor().document()).value_or(QByteArray()));
        return reopened ? exportImage(*reopened).value_or(QImage()) : QImage();
    }
};

class TestSolids : public QObject {
    Q_OBJECT
private slots:
    void eachFormIsDraggedOutUndoneSavedAndExported() {
        Turner user;
        for (const Choice& form : choicesOf(SolidForm{}).subspan(2, 5)) {
            user.insert(form.key, {200, 200}, {300, 300});
            QCOMPARE(choiceOf(user.solid().form).key, form.key);
            QCOMPARE(user.title().toLower().toStdString(), form.key);
            QCOMPARE(user.undoSteps(), 1);
            const QColor body = user.exported().pixelColor(250, 280);
            QCOMPARE_GT(body.blue(), body.red() + 30);
            QVERIFY(user.settle());
            user.key(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.objects().empty());
        }
        user.run("insert-cone");
        QVERIFY(user.solid().form == SolidForm::Cone);
    }

    void itsMeasuresCanBeTyped() {
        Turner user;
        user.take("box");
        user.press({200, 200});
        user.moveTo({230, 230});
        user.type("120");
        user.key(Qt::Key_Tab);
        user.type("50");
        user.key(Qt::Key_Return);
        user.release({230, 230});
        QCOMPARE(user.last<Rectangle>().rect, (Rect{200, 200, 320, 250}));
        QCOMPARE(user.solid().depth, 50);
    }

    void aDragOrAnArrowKeyTurnsIt() {
        Turner user;
        user.insert("box", {200, 200}, {300, 300});
        const Turn first = user.solid().turn;
        user.press({250, 250});
        user.moveTo({290, 270});
        QCOMPARE(solidOf(*find(user.editor().shown().document, user.object().id)).turn.yaw, first.yaw + Angle{20});
        user.release({290, 270});
        QVERIFY(user.solid().turn == (Turn{first.yaw + Angle{20}, first.pitch + Angle{10}}));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.solid().turn == first);

        user.drag({250, 250}, {284, 274}, Qt::ShiftModifier);
        QVERIFY(user.solid().turn == (Turn{{-15}, {30}}));
        user.drag({280, 250}, {250, 280}, Qt::AltModifier);
        QCOMPARE(user.solid().turn.roll.degrees, 90);
        user.enter("solid-roll", "0");
        const int steps = user.undoSteps();
        user.canvas().setFocus();
        user.key(Qt::Key_Right);
        user.key(Qt::SHIFT | Qt::Key_Up);
        QVERIFY(user.solid().turn == (Turn{{-14}, {15}}));
        QCOMPARE(user.undoSteps(), steps + 1);
    }

    void aClickOffersToExtrudeAndTheOutlineStaysEditable() {
        Turner user;
        user.startWith(Polygon{{{200, 200}, {300, 200}, {300, 300}}});
        user.click({500, 400});
        user.take("box");
        user.click({250, 200});
        QVERIFY(user.widget("dash").isEnabled());
        user.click("solid-extrude");
        QCOMPARE(user.title(), "Extrusion");
        user.click("stroke-none");
        QVERIFY(user.find("stroke-width") && !user.widget("dash").isEnabled() && !user.find("solid-sweep"));

        user.doubleClick({275, 225});
        QVERIFY(user.editor().toolKind().key == "points" && user.showsOutline());
        user.drag({300, 300}, {300, 400});
        QCOMPARE_AT(user.last<Polygon>().points[2], 300, 400);
        QCOMPARE_GT(user.editor().selectionBounds().height(), 180);

        user.key(Qt::SHIFT | Qt::Key_O);
        QVERIFY(user.find("solid-sweep") && !user.find("solid-depth"));
        user.run("makeFlat");
        QVERIFY(!user.object().solid && !user.find("solid-yaw"));
    }

    void extrudedTextCanBeTyped() {
        Turner user;
        user.startWith(Text{.characters = "Hello", .origin = {200, 200}});
        user.key(Qt::SHIFT | Qt::Key_E);
        user.doubleClick(user.editor().selectionBounds().center());
        user.key(Qt::Key_End);
        user.type("!");
        QCOMPARE(user.last<Text>().characters, "Hello!");
        QVERIFY(user.object().solid && user.showsOutline());
    }

    void isometricGivesTheStandardPicture() {
        Turner user;
        user.insert("box", {200, 200}, {300, 300});
        user.choose("solid-projection", Projection::Isometric);
        const Rect bounds = user.editor().selectionBounds();
        QCOMPARE_LT(std::abs(bounds.width() - 100 * std::numbers::sqrt3) + std::abs(bounds.height() - 200), 0.01);

        // Its top corner catches.
        user.click("snap");
        user.take("line");
        user.drag({252, 152}, {480, 60});
        user.click("snap");
        QCOMPARE_LT(distance(user.last<Line>().from, {250, 150}), 0.01);
    }

    void fieldsShowMixedValuesAndPreview() {
        Turner user;
        user.insert("box", {100, 100}, {150, 150});
        user.insert("box", {300, 100}, {380, 180});
        user.insert("sphere", {200, 300}, {280, 380});
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.shown("solid-depth"), "");
        QCOMPARE(user.widget<QAbstractButton>("solid-form").text(), "Mixed");
        user.click("solid-depth");
        user.type("12");
        QVERIFY(user.editor().hasPreview() && user.solid().depth == 50);
        user.key(Qt::Key_Return);
        QVERIFY(user.solid(0).depth == 12 && user.solid(1).depth == 12 && user.solid(2).depth == 80);
        QCOMPARE(user.undoSteps(), 4);
    }

    void lightsAndFinishReachTheExport() {
        Turner user;
        user.insert("box", {200, 200}, {300, 300});
        paintWith(user.editor(), Color{200, 100, 0}, false);
        user.enter("solid-yaw", "0");
        user.enter("solid-pitch", "0");
        QVERIFY(!user.find("solid-ambient"));
        user.click("section-surface");
        user.enter("solid-ambient", "20");
        user.enter("solid-diffuse", "50");
        user.enter("solid-specular", "0");
        user.click("light-add");
        user.click("light1-remove");
        QVERIFY(user.solid().lights.size() == 1 && !user.find("light2-x"));
        user.enter("light1-x", "0");
        user.enter("light1-y", "0");
        user.enter("light1-z", "2");
        user.enter("light1-intensity", "0.6");
        // 0.2 + 0.5 × 0.6 of the fill.
        QCOMPARE(user.exported().pixelColor(250, 250), QColor(100, 50, 0));
        user.click("light1-point");
        QCOMPARE(user.solid().lights[0].intensity, 2.4);
        user.click("section-surface");
    }

    void theMembersOfACombinedSolidAreReached() {
        Turner user;
        user.insert("box", {100, 200}, {200, 300});
        user.insert("sphere", {400, 200}, {500, 300});
        const NodeId sphere = user.object(1).id;
        user.key(Qt::CTRL | Qt::Key_A);
        user.run("combineSolids");
        QCOMPARE(user.title(), "Solid group");
        user.enter("solid-depth", "30");
        QCOMPARE(solidOf(*user.object().children()[0]).depth, 30);

        user.canvas().setFocus();
        user.take("select");
        user.doubleClick({450, 250});
        QVERIFY(user.editor().selection() == Selection{sphere});
        QVERIFY(user.find("solid-lift") && !user.find("solid-projection"));
        user.click({150, 250});
        QCOMPARE(user.title(), "Box");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.title(), "Solid group");

        user.take("bucket");
        user.click({450, 250});
        QVERIFY(user.object().children()[0]->style != user.object().children()[1]->style);
        QVERIFY(user.objects().size() == 1 && user.settle());
    }

    void aDoubleClickTakesTheSolidToolAndItsStyleIsPasted() {
        Turner user;
        user.insert("cone", {100, 200}, {200, 300});
        user.choose("solid-look", SolidLook::Wireframe);
        user.canvas().setFocus();
        user.key(Qt::CTRL | Qt::Key_C);
        user.insert("sphere", {400, 200}, {500, 300});
        user.run("pasteStyle");
        QVERIFY(user.solid(1).look == SolidLook::Wireframe && user.solid(1).form == SolidForm::Sphere);
        user.take("select");
        user.doubleClick({150, 260});
        QVERIFY(user.editor().toolKind().key == "cone");
        QCOMPARE(user.title(), "Cone");
    }
};

const test::Suite<TestSolids> suite;

} // namespace

#include "test_solids.moc"
