#include "ui/path_driver.h"

#include <QApplication>

using namespace burin;
using namespace burin::test;

namespace {

class TestKeyboard : public QObject {
    Q_OBJECT
private slots:
    void oneKeyVisitsEveryPanel() {
        Driver user;
        for (const char* panel : {"inspector", "layers", "topBar", "toolRail", "swatches", "statusBar"}) {
            user.key(Qt::Key_F6);
            QVERIFY2(user.widget(panel).isAncestorOf(QApplication::focusWidget()), panel);
        }
        user.key(Qt::Key_F6);
        QVERIFY(user.canvas().hasFocus());
    }

    void enterPressesAndEscapeReturnsToTheCanvas() {
        Driver user;
        user.widget("tool-rectangle").setFocus();
        user.key(Qt::Key_Return);
        QVERIFY(user.widget<QAbstractButton>("tool-rectangle").isChecked());
        user.widget("tool-select").setFocus();
        user.key(Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus());
    }

    void enterOnCancelCancels() {
        Driver user;
        int result = -1;
        user.willWork([&](QDialog& dialog) {
            auto* cancel = dialog.findChild<QWidget*>("export-cancel");
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            cancel->setFocus();
            QTest::keyClick(cancel, Qt::Key_Return);
            result = dialog.result();
        });
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QTRY_COMPARE(result, QDialog::Rejected);
    }

    void aRepeatShowsItsPanelAndEscapeTakesItBack() {
        PathDriver user;
        user.place(Rectangle{{50, 50, 100, 100}});
        user.key(Qt::Key_F9);
        user.trigger("repeat");
        QVERIFY(user.find("repeat-done"));
        QCOMPARE_GT(user.objects().size(), 1U);
        user.key(Qt::Key_Escape);
        QCOMPARE(user.objects().size(), 1U);
        QVERIFY(user.canvas().hasFocus());
    }

    void pageSetupBringsThePageIntoSight() {
        PathDriver user;
        user.window().resize(1280, 660);
        user.place(Rectangle{{50, 50, 100, 100}});
        user.trigger("pageSetup");
        QTRY_VERIFY(user.widget("page-preset").hasFocus());
        QVERIFY(!user.widget("page-preset").visibleRegion().isEmpty());
        user.key(Qt::Key_Down);
        QVERIFY(user.find("choices"));
        user.key(Qt::Key_Escape);
    }

    void theArrowsChooseAnExample() {
        Driver user;
        user.window().showStartScreen();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            user.key(key);
        QCOMPARE(user.window().view().name(), "Attributes");
    }
};

const Suite<TestKeyboard> suite;

} // namespace

#include "test_keyboard.moc"
