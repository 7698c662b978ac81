#include "exchange/export.h"
#include "support/files.h"
#include "support/moving.h"
#include "support/reel.h"
#include "ui/driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace burin;
using test::contentsOf;
using test::Driver;

namespace {

constexpr auto kExport = Qt::CTRL | Qt::SHIFT | Qt::Key_E;

template <class T = QWidget>
T& part(const QDialog& dialog, QAnyStringView name) {
    return *dialog.findChild<T*>("export-" + name.toString());
}

void press(const QDialog& dialog, const QString& name) {
    QVERIFY(part(dialog, name).isVisible());
    QTest::mouseClick(&part(dialog, name), Qt::LeftButton);
}

void enter(const QDialog& dialog, const QString& name, const QString& text) {
    QVERIFY(part(dialog, name).isVisible());
    part<QLineEdit>(dialog, name).selectAll();
    QTest::keyClicks(&part(dialog, name), text + '\r');
}

void openSquare(Driver& user, const QTemporaryDir& folder) {
    QVERIFY(exportFile(test::slidingSquare(), folder.filePath("a.burin")));
    user.window().open(folder.filePath("a.burin"));
}

class TestExportMotion : public QObject {
    Q_OBJECT
private slots:
    void nothingIsAddedWhereNothingMoves() {
        Driver user;
        user.willWork([](QDialog& dialog) {
            const auto cancel = qScopeGuard([&] { press(dialog, "cancel"); });
            press(dialog, "gif");
            for (const char* name : {"animated-gif", "apng", "frames", "duration", "time"})
                QVERIFY(!part(dialog, name).isVisible());
        });
        user.key(kExport);
    }

    void aGifTakesItsLoopFromTheDialog() {
        const QTemporaryDir folder;
        Driver user;
        openSquare(user, folder);
        user.willWork([](QDialog& dialog) {
            const auto accept = qScopeGuard([&] { press(dialog, "accept"); });
            const QLabel& count = part<QLabel>(dialog, "frame-count");
            press(dialog, "animated-gif");
            QCOMPARE(count.text(), QString("10 frames"));
            enter(dialog, "duration", "600");
            enter(dialog, "rate", "60");
            QVERIFY(!part(dialog, "accept").isEnabled());
            enter(dialog, "duration", "2");
            QCOMPARE(count.text(), QString("100 frames, at 50 a second"));
            enter(dialog, "rate", "5");
            press(dialog, "drawing");
            QCOMPARE(part<QLineEdit>(dialog, "height").text(), QString("10"));
        });
        user.willChooseFile(folder.filePath("out"));
        user.key(kExport);
        const test::Reel reel = test::playedGif(contentsOf(folder.filePath("out.gif")));
        QCOMPARE(reel.delays, QList<double>(10, 0.2));
        QCOMPARE(reel.pictures.last().pixel(18, 0), 0xffff0000);
        QCOMPARE(user.editor().document().animation, (Animation{2, 5}));
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.editor().document().animation, (Animation{1, 10}));
    }

    void aStillShowsTheChosenTime() {
        const QTemporaryDir folder;
        Driver user;
        openSquare(user, folder);
        user.willWork([](QDialog& dialog) {
            const auto accept = qScopeGuard([&] { press(dialog, "accept"); });
            QVERIFY(!part(dialog, "duration").isVisible());
            enter(dialog, "time", "2");
        });
        user.willChooseFile(folder.filePath("out"));
        user.key(kExport);
        QCOMPARE(QImage(folder.filePath("out.png")).pixel(20, 2), 0xffff0000);
        QCOMPARE(user.undoSteps(), 0);

        // A name that is typed chooses its format.
        user.willWork([](QDialog& dialog) { press(dialog, "accept"); });
        user.willChooseFile(folder.filePath("out.apng"));
        user.key(kExport);
        QCOMPARE(test::playedApng(contentsOf(folder.filePath("out.apng"))).pictures.size(), 10);
    }

    void framesReplaceFilesOnlyAfterAsking() {
        const QTemporaryDir folder;
        const QString old = test::written(folder.filePath("out-0003.png"), "old");
        Driver user;
        openSquare(user, folder);
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            user.willWork([&](QDialog& dialog) {
                const auto accept = qScopeGuard([&] { press(dialog, "accept"); });
                QCOMPARE(contentsOf(old), QByteArray("old"));
                press(dialog, "frames");
            });
            user.willChooseFile(folder.filePath("out"));
            user.willAnswer(answer);
        }
        user.key(kExport);
        QVERIFY(user.banner().endsWith("out-0000.png to out-0009.png"));
        QCOMPARE(QImage(old).pixel(6, 2), 0xffff0000);
        QCOMPARE(QImage(old).pixel(2, 2), 0U);
    }
};

const test::Suite<TestExportMotion> suite;

} // namespace

#include "test_export_motion.moc"
