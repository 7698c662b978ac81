#include "ui/driver.h"
#include "ui/files/clipboard.h"
#include "ui/settings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>

using namespace burin;
using test::Driver;

namespace {

const Color kRed{255, 0, 0};
const Color kBlue{0, 0, 255};

/// A square of 100, which is left selected.
void addBox(Driver& user, double left, Style style) {
    user.editor().apply(
        "", withObject(user.editor().committed(), {Rectangle{{left, 100, left + 100, 200}}, std::move(style)}));
}

const Style& styleOf(const Driver& user, int index = 0) { return *user.editor().layer().children()[index]->style; }

class TestColors : public QObject {
    Q_OBJECT
private slots:
    void numbersOfEachModelSetTheColor() {
        Driver user;
        addBox(user, 100, {.fill = {kRed}});
        user.click("fill-swatch");
        user.click("model-rgb");
        user.enter("channel-blue", "999");
        QCOMPARE(user.pixel({150, 150}), QColor(255, 0, 255));
        user.click("model-hsv");
        QCOMPARE(user.widget<QLineEdit>("channel-hue").text(), QString("300°"));
        // The hue lasts through a grey.
        user.enter("channel-saturation", "0");
        user.enter("channel-hue", "120");
        user.enter("channel-saturation", "100");
        QCOMPARE(user.pixel({150, 150}), QColor(0, 255, 0));
        user.click("model-cmy");
        user.enter("channel-cyan", "20");
        QCOMPARE(user.pixel({150, 150}), QColor(204, 255, 0));
        user.click("model-gray");
        user.enter("channel-gray", "77");
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({150, 150}), QColor(77, 77, 77));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(styleOf(user).fill.paint == Paint(kRed));
    }

    void recentColorsOutliveTheWindow() {
        settings().remove("color");
        for (const char* hex : {"12345680", "abcdef", "abcdef"}) {
            Driver user;
            user.click("stroke-swatch");
            user.enter("popupHex", hex);
            user.key(Qt::Key_Escape);
        }
        Driver user;
        addBox(user, 100, {.fill = {kRed}});
        user.click("fill-swatch");
        QVERIFY(!user.find("recent-2"));
        user.click("recent-1");
        user.key(Qt::Key_Escape);
        QVERIFY(styleOf(user).fill.paint == Paint(Color{0x12, 0x34, 0x56, 0x80}));
    }

    void eyedropperTakesWhatIsDrawn() {
        Driver user;
        addBox(user, 100, {.opacity = 0.2, .fill = {kBlue}});
        addBox(user, 300, {.fill = {kRed}});
        user.key(Qt::Key_D);
        user.moveTo({150, 150});
        QVERIFY(user.find("loupe"));
        user.click({199, 199});
        QVERIFY(styleOf(user, 1).fill.paint == Paint(Color{204, 204, 255}));
        user.click({200, 199}, Qt::ShiftModifier);
        QVERIFY(styleOf(user, 1).stroke.paint == Paint(kWhite));
        user.click({-20, 100});
        QCOMPARE(user.undoSteps(), 4);
        user.key(Qt::Key_S);
        user.moveTo({150, 150});
        QVERIFY(!user.find("loupe"));
    }

    void pickerTakesFromTheDrawing() {
        Driver user;
        addBox(user, 100, {.fill = {kBlue}});
        addBox(user, 300, {.stroke = {{}, kRed}});
        user.click("stroke-swatch");
        user.click("popupEyedropper");
        user.click({150, 150});
        QVERIFY(user.find("colorPopup") && !user.find("loupe"));
        user.key(Qt::Key_Escape);
        QVERIFY(styleOf(user, 1).stroke.paint == Paint(kBlue) && isNone(styleOf(user, 1).fill.paint));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(styleOf(user, 1).stroke.paint == Paint(kRed));
    }

    void styleIsPasted() {
        Driver user;
        const Style style{.opacity = 0.5, .stroke = {{.width = 7, .dash = {{3, 1}}}, kBlue}, .fill = {kBlue}};
        addBox(user, 100, style);
        user.key(Qt::CTRL | Qt::Key_C);
        addBox(user, 300, {.fill = {kRed}});
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(styleOf(user, 1) == style);
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(styleOf(user, 1) == Style{.fill = {kRed}});

        // A line has no fill to give.
        user.key(Qt::Key_L);
        user.drag({10, 10}, {90, 10});
        user.key(Qt::CTRL | Qt::Key_C);
        user.key(Qt::Key_S);
        user.click({350, 150});
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(styleOf(user, 1) == (Style{.stroke = {{.width = 2}, kBlack}, .fill = {kRed}}));
    }

    void objectsAreCutPastedAndDuplicated() {
        Driver user;
        addBox(user, 100, {.fill = {kBlue}});
        user.key(Qt::CTRL | Qt::Key_X);
        QVERIFY(user.objects().empty());
        user.key(Qt::CTRL | Qt::Key_V);
        user.key(Qt::CTRL | Qt::Key_V);
        user.key(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.editor().selectionBounds(), (Rect{110, 110, 210, 210}));
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.editor().selection().size(), 3);
        QCOMPARE(user.undoSteps(), 5);

        user.editor().select({});
        auto* broken = new QMimeData;
        broken->setData(kDrawingMimeType, "{");
        QGuiApplication::clipboard()->setMimeData(broken);
        user.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(user.banner().startsWith("Nothing was pasted"));
        QCOMPARE(user.undoSteps(), 5);
    }
};

const test::Suite<TestColors> suite;

} // namespace

#include "test_colors.moc"
