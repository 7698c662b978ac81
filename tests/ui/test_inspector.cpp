#include "editor/tools.h"
#include "ui/conversions.h"
#include "ui/driver.h"
#include "ui/theme.h"

#include "document/attributes.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace burin;
using test::Driver;

namespace {

/// Leaves it selected, under the select tool.
void drawBox(Driver& user, Point corner = {100, 100}) {
    user.key(Qt::Key_R);
    user.drag(corner, corner + Vec2{100, 100});
    user.key(Qt::Key_S);
}

class TestInspector : public QObject {
    Q_OBJECT
private slots:
    void setsCurrentAttributesWithNothingSelected() {
        Driver user;
        user.enter("stroke-width", "1/8 in");
        user.enter("stroke-hex", "#f00");
        user.click("swatch-2f6fed");
        QCOMPARE(user.undoSteps(), 0);
        drawBox(user);
        QCOMPARE(user.pixel({150, 105}), QColor(Qt::red));
        QCOMPARE(user.pixel({150, 106}), QColor(0x2f6fed));
    }

    void showsOnlyWhatApplies() {
        Driver user;
        QVERIFY(user.find("page-width") && user.find("fill-hex") && !user.find("font"));
        user.key(Qt::Key_L);
        user.drag({10, 10}, {90, 90});
        QVERIFY(user.find("stroke-hex") && !user.find("page-width") && !user.find("fill-hex"));
        user.click("swatch-c73838");
        QVERIFY(user.objects()[0]->style->stroke.paint == Paint(Color{0xc7, 0x38, 0x38}));
    }

    void typingPreviewsAndLandsOneStep() {
        Driver user;
        drawBox(user);
        user.click("stroke-width");
        user.type("20");
        QCOMPARE(user.pixel({150, 108}), QColor(Qt::black));
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({150, 108}), QColor(Qt::white));
        QCOMPARE(user.widget<QLineEdit>("stroke-width").text(), QString("2 px"));

        user.enter("stroke-width", "wide");
        QCOMPARE(user.undoSteps(), 1);
        user.enter("stroke-width", "-5");
        QCOMPARE(user.objects()[0]->style->stroke.width, 0);
        user.click("stroke-width");
        for (int i = 0; i < 3; ++i)
            user.key(Qt::Key_Up);
        QCOMPARE(user.objects()[0]->style->stroke.width, 3);
        QCOMPARE(user.undoSteps(), 3);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.objects()[0]->style->stroke.width, 0);
    }

    void aClickElsewhereEntersWhatWasTyped() {
        Driver user;
        drawBox(user);
        user.click("stroke-width");
        user.type("20");
        user.click("join-bevel");
        QCOMPARE(user.undoSteps(), 3);
        QCOMPARE(user.pixel({130, 92}), QColor(Qt::black));
        QCOMPARE(user.pixel({90, 90}), QColor(Qt::white));
    }

    void mixedValuesShowAsMixed() {
        Driver user;
        drawBox(user);
        user.enter("stroke-width", "8");
        user.click("join-round");
        drawBox(user, {300, 100});
        user.key(Qt::CTRL | Qt::Key_A);
        QCOMPARE(user.widget<QLineEdit>("stroke-width").text(), QString());
        QCOMPARE(user.widget<QLineEdit>("stroke-width").placeholderText(), QString("Mixed"));
        QVERIFY(!user.widget<QToolButton>("join-round").isChecked() &&
                !user.widget<QToolButton>("join-miter").isChecked());
        QVERIFY(user.widget<QToolButton>("stroke-align-center").isChecked());
        user.enter("stroke-width", "8");
        QCOMPARE(user.objects()[1]->style->stroke.width, 8);
    }

    void colorPopupIsOneStep() {
        Driver user;
        drawBox(user);
        user.click("fill-swatch");
        QWidget& square = user.widget("saturationValue");
        user.click(square, square.rect().topRight());
        user.click(user.widget("hue"), {1, 5});
        QCOMPARE(user.pixel({150, 150}), QColor(Qt::red));
        user.enter("popupAlpha", "20");
        user.key(Qt::Key_Escape);
        QVERIFY(!user.find("colorPopup"));
        QCOMPARE(user.pixel({150, 150}), QColor(255, 204, 204));
        QCOMPARE(user.undoSteps(), 2);

        user.click("fill-none");
        QCOMPARE(user.pixel({150, 150}), QColor(Qt::white));
        user.click("fill-solid");
        QCOMPARE(user.pixel({150, 150}), QColor(255, 204, 204));
    }

    void dashListPreviewsAndChooses() {
        Driver user;
        drawBox(user);
        user.enter("stroke-width", "10");
        user.click("dash");
        user.key(Qt::Key_Down);
        // Four widths of ink, then two of gap.
        QCOMPARE(user.pixel({143, 103}), QColor(Qt::white));
        user.key(Qt::Key_Escape);
        QCOMPARE(user.pixel({143, 103}), QColor(Qt::black));

        user.click("dash");
        auto& list = user.widget<QListWidget>("choices");
        user.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        QCOMPARE(user.objects()[0]->style->stroke.dash.lengths, (std::vector<double>{40, 20}));
        QCOMPARE(user.undoSteps(), 3);
    }

    void fontListIsSearched() {
        Driver user;
        user.editor().apply("", withObject(user.editor().committed(), {Text{"Burin", {100, 100}}}));
        user.click("font");
        user.type("dejavu serif");
        user.key(Qt::Key_Return);
        user.enter("font-size", "18pt");
        QCOMPARE(user.objects()[0]->style->font, (Font{"DejaVu Serif", 24}));
    }

    void pageIsResizedAndColored() {
        Driver user;
        user.enter("page-width", "4in");
        user.enter("page-hex", "yellow");
        QCOMPARE(user.pixel({383, 10}), QColor(Qt::yellow));
        QCOMPARE(user.pixel({400, 10}), theme().desk);
        QCOMPARE(user.undoSteps(), 2);
    }

    void antialiasingIsChosenInTheStatusBar() {
        Driver user;
        auto& button = user.widget<QToolButton>("antialiasing");
        button.menu()->actions()[1]->trigger();
        QCOMPARE(user.canvas().viewport().frame().smoothing.method, Antialiasing::Area);
        QCOMPARE(button.text(), QString("Antialiasing: Area"));
        user.click("undo");
        QCOMPARE(button.text(), QString("Antialiasing: Exact"));
    }

    void everyControlIsNamedAndPictured() {
        Driver user;
        for (const auto* button : user.window().view().findChildren<QAbstractButton*>()) {
            if (const auto* tabs = qobject_cast<QTabBar*>(button->parent()); tabs && !tabs->usesScrollButtons())
                continue;
            QVERIFY2(!button->toolTip().isEmpty() && !button->accessibleName().isEmpty(),
                     qPrintable(button->objectName()));
            QVERIFY(button->focusPolicy() & Qt::TabFocus);
        }
        for (const ToolKind& kind : toolKinds())
            QVERIFY(!user.window().findChild<QAction*>("tool-" + toQt(kind.key))->icon().pixmap(20).isNull());
    }

    void bothThemesFitASmallScreen() {
        Driver user;
        QVERIFY(QRect(0, 0, 1280, 660).contains(QRect({}, user.window().minimumSizeHint())));
        setDarkTheme(true);
        const QColor darkDesk = user.pixel({-20, -20});
        setDarkTheme(false);
        QCOMPARE_LT(darkDesk.lightness(), 96);
        QCOMPARE_GT(user.pixel({-20, -20}).lightness(), 192);
    }
};

const test::Suite<TestInspector> suite;

} // namespace

#include "test_inspector.moc"
