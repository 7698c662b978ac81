#include "support/files.h"
#include "ui/driver.h"
#include "ui/window/manual_page.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBlock>

using namespace burin;
using namespace burin::test;

namespace {

class TestManual : public QObject {
    Q_OBJECT
private slots:
    void opensAtTheFirstDrawingAndShowsEveryPage() {
        Driver user;
        user.key(Qt::Key_F1);
        const auto& page = user.widget<ManualPage>("manualPage");
        QCOMPARE(page.source().fileName(), "first-drawing.md");
        auto& contents = user.widget<QListWidget>("manualContents");
        QCOMPARE(contents.count(), QDir(BURIN_SOURCE_DIR "/docs").entryList({"*.md"}).size());
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            QCOMPARE(page.document()->firstBlock().blockFormat().headingLevel(), 1);
        }
    }

    void aLinkReachesItsHeading() {
        Driver user;
        user.key(Qt::Key_F1);
        auto& page = user.widget<ManualPage>("manualPage");
        page.setSource(page.source().resolved(QUrl("export.md#fewer-colours")));
        QCOMPARE(user.widget<QListWidget>("manualContents").currentItem()->text(), "Import and export");
        QTRY_COMPARE(page.cursorForPosition({40, 10}).block().text(), "Fewer colours");
        user.widget<QAbstractButton>("manualBack").click();
        QCOMPARE(user.widget<QListWidget>("manualContents").currentRow(), 0);
    }

    void searchingFindsThePage() {
        Driver user;
        user.key(Qt::Key_F1);
        QTest::keyClicks(&user.widget<QLineEdit>("manualSearch"), "threadsanitizer");
        const auto& page = user.widget<ManualPage>("manualPage");
        QCOMPARE(page.source().fileName(), "testing.md");
        QCOMPARE(page.textCursor().selectedText(), "ThreadSanitizer");
        QVERIFY(!user.find("manualNoMatch"));
        QTest::keyClicks(&user.widget<QLineEdit>("manualSearch"), "qq");
        QVERIFY(user.find("manualNoMatch"));
    }

    void everyShortcutIsListed() {
        Driver user;
        const QString page = QString::fromUtf8(contentsOf(BURIN_SOURCE_DIR "/docs/shortcuts.md"));
        for (const QAction* action : user.window().menuBar()->findChildren<QAction*>()) {
            const QString keys = action->shortcut().toString();
            QVERIFY2(keys.isEmpty() || page.contains('`' + keys + '`'), qPrintable(keys));
        }
    }
};

const Suite<TestManual> suite;

} // namespace

#include "test_manual.moc"
