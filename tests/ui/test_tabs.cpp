#include "support/files.h"
#include "ui/driver.h"
#include "ui/dropping.h"
#include "ui/window/drawing_tabs.h"
#include "ui/window/recent_files.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QTabBar>
#include <QTemporaryDir>
#include <QWindow>

using namespace burin;
using test::Driver;

namespace {

constexpr QKeyCombination kNew = Qt::CTRL | Qt::Key_N;
constexpr QKeyCombination kClose = Qt::CTRL | Qt::Key_W;
constexpr QKeyCombination kNext = Qt::CTRL | Qt::Key_Tab;

QString svgIn(const QTemporaryDir& folder, const QString& name) {
    return test::written(folder.filePath(name), "<svg width='600' height='400'><rect width='9' height='9'/></svg>");
}

void drawLine(Driver& user) {
    user.key(Qt::Key_L);
    user.drag({100, 100}, {200, 100});
}

QStringList names(Driver& user) {
    QStringList all;
    for (const DrawingView* view : user.window().tabs().views())
        all << view->name();
    return all;
}

QTabBar& bar(const Driver& user) { return user.widget<QTabBar>("drawingTabs"); }

QPoint onTab(Driver& user, int index) {
    QCoreApplication::processEvents();
    return bar(user).mapTo(&user.window(), bar(user).tabRect(index).topLeft() + QPoint(20, 12));
}

void drop(Driver& user, QPoint inWindow, const QStringList& paths) {
    QCOMPARE(
        test::dropFiles(*user.window().windowHandle(), inWindow, QUrl::fromStringList(paths, QUrl::TolerantMode)),
        Qt::CopyAction);
}

QList<QAction*> recentActions(Driver& user) {
    user.key(Qt::ALT | Qt::Key_F);
    user.key(Qt::Key_R);
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    return menu ? menu->actions() : QList<QAction*>();
}

class TestTabs : public QObject {
    Q_OBJECT
private slots:
    void eachDrawingHasItsOwnHistory() {
        Driver user;
        QVERIFY(!user.find("drawingTabs"));
        drawLine(user);
        user.key(kNew);
        QCOMPARE(names(user), (QStringList{"Untitled", "Untitled 2"}));
        QCOMPARE(bar(user).tabText(0), QString("Untitled •"));
        QCOMPARE(bar(user).tabText(1), QString("Untitled 2"));
        QVERIFY(!user.widget("undo").isEnabled() && !user.window().isWindowModified());
        drawLine(user);
        drawLine(user);

        user.key(kNext);
        QCOMPARE(user.window().tabs().histories().activeStack(), &user.editor().history());
        QVERIFY(user.canvas().hasFocus() && user.window().isWindowModified());
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.objects().empty());
        QCOMPARE(bar(user).tabText(0), QString("Untitled"));
        user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab);
        QCOMPARE(user.objects().size(), 2U);
        QVERIFY(user.settle());
    }

    void filesOpenOnceAndReplaceABlankPage() {
        const QTemporaryDir folder;
        const QString first = svgIn(folder, "R&D.svg");
        QVERIFY(QFile::link(first, folder.filePath("link.svg")));
        Driver user;
        user.window().openAll({first, folder.filePath("absent.svg"), svgIn(folder, "b.svg"), first});
        QCOMPARE(names(user), (QStringList{"R&D.svg", "b.svg"}));
        QCOMPARE(bar(user).tabText(0), QString("R&&D.svg"));
        QVERIFY(user.banner().contains("absent.svg"));
        user.key(kNext);
        user.willChooseFile(folder.filePath("link.svg"));
        user.key(Qt::CTRL | Qt::Key_O);
        QCOMPARE(names(user).size(), 2);
        QCOMPARE(user.window().view().name(), QString("R&D.svg"));

        QFile file(first);
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));
        user.window().open(first);
        QVERIFY(user.banner().contains("Another program has changed"));
    }

    void aWindowStartsWithItsFiles() {
        const QTemporaryDir folder;
        const Driver user;
        const MainWindow window({svgIn(folder, "a.svg"), svgIn(folder, "b.svg")});
        QCOMPARE(window.tabs().views().size(), 2);
        QCOMPARE(window.view().name(), QString("a.svg"));
        QVERIFY(MainWindow({folder.filePath("absent.svg")}).view().isUntouched());
    }

    void aPageWithHistoryIsNotReplaced() {
        const QTemporaryDir folder;
        Driver user;
        drawLine(user);
        user.key(Qt::CTRL | Qt::Key_Z);
        user.window().open(svgIn(folder, "a.svg"));
        QCOMPARE(names(user), (QStringList{"Untitled", "a.svg"}));
    }

    void tabsAreReorderedAndClosedWithTheMouse() {
        const QTemporaryDir folder;
        Driver user;
        user.window().openAll({svgIn(folder, "a.svg"), svgIn(folder, "b.svg"), svgIn(folder, "c.svg")});
        QWindow* window = user.window().windowHandle();
        const QPoint from = onTab(user, 0);
        const QPoint to = onTab(user, 1);
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, (from + to) / 2);
        QTest::mouseMove(window, to);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
        QCOMPARE(names(user), (QStringList{"b.svg", "a.svg", "c.svg"}));
        QCOMPARE(user.window().view().name(), QString("a.svg"));

        // The tabs glide to their places.
        QTRY_VERIFY(bar(user).tabRect(0).contains(bar(user).tabButton(0, QTabBar::RightSide)->geometry()));
        QTest::mouseClick(window, Qt::MiddleButton, {}, onTab(user, 2));
        QCOMPARE(names(user), (QStringList{"b.svg", "a.svg"}));
        user.click(*bar(user).tabButton(0, QTabBar::RightSide), {9, 9});
        QCOMPARE(names(user), QStringList{"a.svg"});
        QVERIFY(!user.find("drawingTabs"));
        user.key(kClose);
        QCOMPARE(names(user), QStringList{"Untitled"});
        user.key(kClose);
        QVERIFY(!user.window().isVisible());
    }

    void aTabHasAMenu() {
        const QTemporaryDir folder;
        Driver user;
        user.window().openAll({svgIn(folder, "a.svg"), svgIn(folder, "b.svg"), svgIn(folder, "c.svg")});
        const auto openMenu = [&] {
            QTest::mousePress(user.window().windowHandle(), Qt::RightButton, {}, onTab(user, 1));
            user.release({}, {}, Qt::RightButton);
        };
        openMenu();
        user.key(Qt::Key_Y);
        QCOMPARE(QApplication::clipboard()->text(), folder.filePath("b.svg"));
        openMenu();
        user.key(Qt::Key_T);
        QCOMPARE(names(user), QStringList{"b.svg"});
    }

    void quittingAsksAboutEachUnsavedDrawing() {
        const QTemporaryDir folder;
        Driver user;
        drawLine(user);
        user.key(kNew);
        user.key(kNew);
        drawLine(user);
        user.willAnswer(QMessageBox::Discard);
        user.willAnswer(QMessageBox::Cancel);
        user.key(Qt::CTRL | Qt::Key_Q);
        QCOMPARE(names(user).size(), 3);
        QCOMPARE(user.window().view().name(), QString("Untitled"));

        user.willAnswer(QMessageBox::Save);
        user.willChooseFile(folder.filePath("kept.burin"));
        user.willAnswer(QMessageBox::Discard);
        user.key(Qt::CTRL | Qt::Key_Q);
        QVERIFY(!user.window().isVisible() && QFile::exists(folder.filePath("kept.burin")));
    }

    void twoTabsNeverShareAFile() {
        const QTemporaryDir folder;
        Driver user;
        drawLine(user);
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        const QByteArray saved = test::contentsOf(folder.filePath("a.burin"));
        user.key(kNew);
        user.willChooseFile(folder.filePath("a"));
        user.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(user.banner().contains("another tab"));
        QCOMPARE(test::contentsOf(folder.filePath("a.burin")), saved);
    }

    void leavingInMidDragDrawsNothing() {
        Driver user;
        user.key(kNew);
        for (const QKeyCombination leave : {kNext, kClose}) {
            user.key(Qt::Key_R);
            user.press({100, 100});
            user.moveTo({200, 200});
            user.key(leave);
            QTest::qWait(0);
            user.moveTo({250, 250});
            user.release({250, 250});
        }
        QCOMPARE(names(user), QStringList{"Untitled 2"});
        QVERIFY(user.window().view().isUntouched() && !user.editor().hasPreview());
        drawLine(user);
        QCOMPARE(user.objects().size(), 1U);
        QVERIFY(user.settle());
    }

    void leavingKeepsWhatWasBeingTyped() {
        Driver user;
        user.key(Qt::Key_T);
        user.click({100, 100});
        user.type("Label");
        user.key(kNew);
        user.click("page-width");
        user.type("500");
        user.key(kNext);
        QCOMPARE(std::get<Text>(user.objects().at(0)->content).characters, QString("Label"));
        user.click({300, 300});
        user.type("More");
        user.key(kNext);
        QCOMPARE(user.editor().document().page.size.x, 500);
        user.key(kNext);
        QCOMPARE(user.objects().size(), 2U);
    }

    void leavingClosesAPopup() {
        Driver user;
        user.key(kNew);
        user.click("dash");
        user.key(Qt::Key_Down);
        QVERIFY(QApplication::activePopupWidget());
        QVERIFY(user.window().closeDrawing(user.window().view()));
        QVERIFY(!QApplication::activePopupWidget());
        QTest::qWait(0);
        drawLine(user);
        QCOMPARE(user.objects().size(), 1U);
    }

    void aDropOpensOnlyWhereItCannotBePlaced() {
        const QTemporaryDir folder;
        const auto url = [&](const char* name) { return QUrl::fromLocalFile(svgIn(folder, name)).toString(); };
        Driver user;
        drop(user, {500, 400}, {url("a.svg"), url("b.SVG")});
        QCOMPARE(names(user), (QStringList{"a.svg", "b.SVG"}));
        drop(user, onTab(user, 1), {url("c.svg")});
        QCOMPARE(user.window().view().name(), QString("c.svg"));
        QCoreApplication::processEvents();
        drop(user, {500, 400}, {url("d.svg")});
        QCOMPARE(names(user).size(), 3);
        QCOMPARE(user.objects().size(), 2U);
    }

    void recentFilesReopenAndForgetWhatIsGone() {
        const QTemporaryDir folder;
        Driver user;
        drawLine(user);
        user.willChooseFile(folder.filePath("saved.burin"));
        user.key(Qt::CTRL | Qt::Key_S);
        user.window().open(svgIn(folder, "gone.svg"));
        user.key(kClose);
        user.key(kClose);
        QCOMPARE(recentFiles(), (QStringList{folder.filePath("gone.svg"), folder.filePath("saved.burin")}));

        QVERIFY(QFile::remove(folder.filePath("gone.svg")));
        QVERIFY(recentActions(user).at(0)->text().startsWith("gone.svg"));
        user.key(Qt::Key_Return);
        QVERIFY(user.banner().contains("gone.svg"));
        QVERIFY(recentActions(user).at(0)->text().startsWith("saved.burin"));
        user.key(Qt::Key_Return);
        QCOMPARE(names(user), QStringList{"saved.burin"});
        recentActions(user);
        user.key(Qt::Key_C);
        QVERIFY(recentFiles().isEmpty());
    }
};

const test::Suite<TestTabs> suite;

} // namespace

#include "test_tabs.moc"
