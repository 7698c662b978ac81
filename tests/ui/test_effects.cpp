#include "storage/drawing_file.h"
#include "support/files.h"
#include "ui/driver.h"

#include <QApplication>
#include <QListWidget>
#include <QTemporaryDir>

using namespace burin;
using test::Driver;

namespace {

void open(Driver& user, const QByteArray& content) {
    const QTemporaryDir folder;
    user.window().open(
        test::written(folder.filePath("a.svg"), "<svg width='600' height='400'>" + content + "</svg>"));
    user.key(Qt::Key_1);
}

void chooseMultiply(Driver& user, const char* field) {
    user.click(field);
    const auto& list = user.widget<QListWidget>("choices");
    user.click(*list.viewport(), list.visualItemRect(list.findItems("Multiply", Qt::MatchExactly).at(0)).center());
}

std::vector<Point> knobsOf(const Driver& user) {
    std::vector<Point> knobs;
    for (const auto& piece : user.editor().tool().furniture()) {
        if (const auto* knob = std::get_if<Knob>(&piece))
            knobs.push_back(knob->position);
    }
    return knobs;
}

class TestEffects : public QObject {
    Q_OBJECT
private slots:
    void theSectionIsFoldedUntilUsed() {
        Driver user;
        open(user, "<rect width='100' height='100'/><rect x='200' width='100' height='100' filter='blur(3px)'/>");
        user.click({50, 50});
        QVERIFY(user.find("section-effects") && !user.find("blur"));
        user.click({250, 50});
        user.enter("blur", "0");
        QVERIFY(user.find("blur") && !user.find("isolate"));
        QCOMPARE(user.pixel({295, 50}), QColor(Qt::black));
        user.click({50, 50});
        QVERIFY(!user.find("blur"));
    }

    void aGroupBlendsCastsAShadowAndIsolates() {
        Driver user;
        open(user, "<rect width='600' height='400' fill='#ff0'/><g><rect x='100' y='100' width='100' height='100' "
                   "fill='#0ff' style='mix-blend-mode:multiply'/><rect x='300' y='100' width='9' height='9'/></g>");
        user.click({150, 150});
        QCOMPARE(user.pixel({150, 150}), QColor(0, 255, 0));
        user.click("section-effects");
        user.click("isolate");
        QCOMPARE(user.pixel({150, 150}), QColor(0, 255, 255));
        chooseMultiply(user, "blend");
        QCOMPARE(user.pixel({150, 150}), QColor(0, 255, 0));
        user.click("shadow-none");
        user.enter("shadow-x", "50");
        QCOMPARE_NEAR(user.pixel({225, 150}).red(), 255 * 0.65, 2);
        QCOMPARE(user.undoSteps(), 4);
        QVERIFY(encodeDrawing(user.editor().document()));
    }

    void anObjectAsksForCrispEdges() {
        Driver user;
        open(user, "<rect x='100.3' y='100' width='100' height='100'/>");
        user.click({150, 150});
        user.click("section-effects");
        user.click("crisp");
        QVERIFY(user.objects()[0]->style->isCrisp);
        QVERIFY(encodeDrawing(user.editor().document())->contains("crisp"));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!user.objects()[0]->style->isCrisp);
    }

    void aLayerHasEffectsOfItsOwn() {
        Driver user;
        open(user,
             "<rect width='600' height='400' fill='#ff0'/>"
             "<g inkscape:groupmode='layer'><rect x='100' y='100' width='200' height='200' fill='#0ff'/></g>");
        const Document before = user.editor().document();
        chooseMultiply(user, "layer-blend");
        QCOMPARE(user.pixel({200, 200}), QColor(0, 255, 0));
        user.click("layer-effects");
        user.enter("layer-blur", "10");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.editor().layer().style->blur.deviation, (Vec2{10, 10}));
        QCOMPARE(user.objects()[0]->style->blur, Blur{});
        QCOMPARE_NEAR(user.pixel({100, 200}).red(), 122, 4); // Half a pixel within the edge.
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.editor().document() == before);
    }

    void knobsLieOnTheirColorsInAFocalEllipticalGradient() {
        Driver user;
        open(user, "<radialGradient id='g' fx='.25' fy='.25'><stop stop-color='red'/><stop offset='.5' "
                   "stop-color='lime'/><stop offset='1' stop-color='blue'/></radialGradient>"
                   "<rect x='100' y='100' width='400' height='200' fill='url(#g)'/>");
        user.click({110, 290});
        const std::vector<Point> knobs = knobsOf(user); // The middle stop, the focus and the rim.
        QCOMPARE(knobs.size(), 3U);
        QVERIFY(distance(knobs[1], {200, 150}) < 1e-6);
        user.drag(knobs[1], knobs[1] + Vec2{20, 10});
        QVERIFY(distance(knobsOf(user)[2], knobs[2] + Vec2{20, 10}) < 1e-6);
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QVERIFY(user.pixel(knobs[0] + Vec2{20, 10}).green() > 245);
        QVERIFY(user.pixel({220, 160}).red() > 245);
    }

    void anImportedFileCanBeEditedAndDrawnOn() {
        Driver user;
        open(user, "<g inkscape:groupmode='layer' transform='scale(2)'><g transform='rotate(90 50 50)'>"
                   "<rect x='25' y='25' width='50' height='50'/><circle cx='50' cy='50' r='5'/></g></g>");
        user.drag({70, 70}, {170, 90});
        QVERIFY(distance(user.editor().selectionBounds().topLeft(), {150, 70}) < 1e-6);
        user.click("swatch-147a6b");
        QCOMPARE(user.pixel({200, 120}).rgb(), 0xff147a6b);
        user.key(Qt::Key_R);
        user.drag({300, 200}, {400, 300});
        QCOMPARE(user.editor().selectionBounds(), (Rect{300, 200, 400, 300}));
    }
};

const test::Suite<TestEffects> suite;

} // namespace

#include "test_effects.moc"
