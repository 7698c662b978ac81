#include "support/files.h"
#include "ui/driver.h"
#include "ui/settings.h"
#include "ui/theme.h"
#include "ui/window/drawing_tabs.h"
#include "ui/window/examples.h"
#include "ui/window/preferences.h"
#include "ui/window/recent_files.h"

#include <QDir>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

constexpr auto kSvg = "<svg width='60' height='40'/>";

void press(const QDialog& dialog, const char* name) {
    QTest::mouseClick(dialog.findChild<QWidget*>(name), Qt::LeftButton, {}, {8, 8});
}

/// What shows around the page.
class TestWorkplace : public QObject {
    Q_OBJECT
private slots:
    void theLayoutHoldsForEveryTabAndTheNextRun() {
        Driver user;
        user.key(Qt::CTRL | Qt::Key_N);
        user.click("section-stroke");
        QWindow* window = user.window().windowHandle();
        const QWidget& handle = user.widget("sideSplitter");
        const QPoint grip = handle.mapTo(&user.window(), handle.rect().center());
        const int height = user.widget("inspector").height() - 100;
        QTest::mousePress(window, Qt::LeftButton, {}, grip);
        QTest::mouseMove(window, grip - QPoint(0, 100));
        QTest::mouseRelease(window, Qt::LeftButton, {}, grip - QPoint(0, 100));
        user.key(Qt::CTRL | Qt::Key_Tab);
        QTRY_VERIFY(std::abs(user.widget("inspector").height() - height) <= 2);
        QVERIFY(!user.widget<QAbstractButton>("section-stroke").isChecked());

        user.key(Qt::Key_F9);
        user.key(Qt::CTRL | Qt::Key_Tab);
        QVERIFY(!user.find("sidePanel"));
        user.window().resize(1100, 700);
        QVERIFY(user.window().close());

        MainWindow next;
        next.show();
        QCOMPARE(next.size(), QSize(1100, 700));
        QVERIFY(next.findChild<QWidget*>("sidePanel")->isHidden());
        next.findChild<QAction*>("showSidePanel")->trigger();
        QVERIFY(next.findChild<QWidget*>("sidePanel")->isVisible());
        QVERIFY(!next.findChild<QAbstractButton*>("section-stroke")->isChecked());
    }

    void preferencesTakeEffectAtOnce() {
        Driver user;
        bool wasDark = false;
        user.willWork([&](QDialog& dialog) {
            press(dialog, "theme-dark");
            wasDark = theme().isDark();
            for (const char* name : {"unit-in", "wheel-zooms", "startScreenShown", "nudge"})
                press(dialog, name);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("nudge"), "1/8\r");
            press(dialog, "done");
        });
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QVERIFY(wasDark);
        QVERIFY((preferences() == Preferences{{}, ThemeChoice::Dark, Unit::Inch, 12, true, false}));
        QCOMPARE(user.editor().document().units.unit, Unit::Pixel);
        user.key(Qt::CTRL | Qt::Key_N);
        QCOMPARE(user.editor().document().units.unit, Unit::Inch);
    }

    void theCanvasFollowsThePreferences() {
        setPreferences({.nudge = 2.5, .wheelZooms = true});
        Driver user;
        user.key(Qt::Key_R);
        user.drag({100, 100}, {200, 200});
        user.key(Qt::Key_Right);
        QCOMPARE(user.editor().selectionBounds(), (Rect{102.5, 100, 202.5, 200}));
        QWheelEvent notch({300, 300}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.canvas(), &notch);
        QCOMPARE_GT(user.canvas().camera().zoom, 1.0);
    }

    void renamingALayerShowsAHiddenSidePanel() {
        Driver user;
        user.key(Qt::Key_F9);
        user.key(Qt::Key_F2);
        user.type("Ink");
        user.key(Qt::Key_Return);
        QTRY_COMPARE(user.editor().layer().name, QString("Ink"));
        QVERIFY(user.find("sidePanel") && user.window().findChild<QAction*>("showSidePanel")->isChecked());
    }

    void damagedSettingsReadAsTheDefaults() {
        for (const char* key : {"preferences/theme", "preferences/unit", "preferences/nudge", "layout/geometry",
                                "layout/inspectorShare"})
            settings().setValue(key, "99999");
        const Driver user;
        QVERIFY(preferences() == Preferences{});
        QCOMPARE_GT(user.widget("inspector").height(), user.widget("sidePanel").height() / 2);
    }

    void everyExampleIsCompiledInAndDraws() {
        const auto files = QDir(BURIN_SOURCE_DIR "/resources/examples").entryList({"*.burin"});
        QCOMPARE(std::ssize(examples()), files.size());
        for (const Example& example : examples()) {
            const QImage picture = example.thumbnail({90, 90});
            QCOMPARE(std::max(picture.width(), picture.height()), 90);
            QImage plain = picture;
            plain.fill(picture.pixelColor(0, 0));
            QVERIFY(picture != plain);
        }
    }

    void anExampleOpensAsACopy() {
        const QTemporaryDir folder;
        Driver user;
        user.window().showStartScreen();
        user.click("start-attributes");
        QVERIFY(!user.find("startScreen") && !user.find("drawingTabs") && !user.objects().empty());
        QVERIFY(user.window().view().path().isEmpty() && !user.window().isWindowModified());
        user.window().findChild<QAction*>("example-attributes")->trigger();
        QCOMPARE(user.window().view().name(), QString("Attributes 2"));
        user.willChooseFile(folder.filePath("mine"));
        user.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::exists(folder.filePath("mine.burin")));
    }

    void theStartScreenOffersRecentFiles() {
        const QTemporaryDir folder;
        noteRecentFile(test::written(folder.filePath("<b>plan.svg"), kSvg));
        Driver user;
        user.window().showStartScreen();
        QVERIFY(user.widget("start-recent-1").toolTip().contains("&lt;b&gt;plan.svg"));
        user.click("start-again");
        QVERIFY(!preferences().showsStartScreen);
        user.click("start-recent-1");
        QCOMPARE(user.window().view().name(), QString("<b>plan.svg"));
        QVERIFY(!user.find("startScreen") && user.canvas().hasFocus());
    }

    void theStartScreenGetsOutOfTheWay() {
        Driver user;
        const std::vector<std::function<void()>> ways{
            [&] { user.click("start-blank"); },      [&] { user.click("start-close"); },
            [&] { user.key(Qt::Key_Escape); },       [&] { user.click({2, 2}); },
            [&] { user.key(Qt::CTRL | Qt::Key_N); }, [&] { user.key(Qt::Key_R); }};
        for (const auto& way : ways) {
            user.window().showStartScreen();
            QVERIFY(user.canvas().rect().contains(user.widget("startScreen").geometry()));
            way();
            QVERIFY(!user.find("startScreen") && user.canvas().hasFocus());
            QCOMPARE(user.window().tabs().views().size(), 1);
        }
    }

    void theKeysComeBackAfterARefusedExport() {
        const QTemporaryDir folder;
        Driver user;
        user.window().open(test::written(folder.filePath("a.svg"), kSvg));
        user.willWork(&QDialog::accept);
        user.willChooseFile(folder.filePath("a.svg"));
        // Not by way of the driver, which would make the window active itself.
        QTest::keyClick(user.window().windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(user.banner().contains("not exported"));
        QCoreApplication::processEvents();
        QTRY_VERIFY(user.canvas().hasFocus());
    }

    void fieldsThatAreBuiltLateKeepTheirPlaceInTheTabOrder() {
        Driver user;
        user.key(Qt::Key_T);
        user.widget("section-text").setFocus();
        user.key(Qt::Key_Tab);
        QVERIFY(user.widget("font").hasFocus());
        user.key(Qt::Key_Tab);
        QVERIFY(user.widget("font-size").hasFocus());
    }

    void aSuccessLeavesAndAFailureStays() {
        const QTemporaryDir folder;
        Driver user;
        user.window().open(test::written(folder.filePath("a.svg"), kSvg));
        const auto ground = [&] { return user.widget("banner").grab().toImage().pixelColor(1, 1); };
        user.willWork(&QDialog::accept);
        user.willChooseFile(folder.filePath("a.png"));
        user.click("export");
        QCOMPARE(ground(), theme().success);
        const QPointer<QWidget> success = user.find("banner");

        user.key(Qt::CTRL | Qt::Key_N);
        user.window().view().say("Saved", Tone::Success);
        user.window().open(folder.filePath("absent.svg"));
        QTRY_VERIFY_WITH_TIMEOUT(success->isHidden(), 30'000);
        QTest::qWait(500);
        QCOMPARE(ground(), theme().failure);
    }
};

const test::Suite<TestWorkplace> suite;

} // namespace

#include "test_workplace.moc"
