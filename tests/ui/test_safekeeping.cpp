#include "storage/drawing_file.h"
#include "storage/recovery.h"
#include "support/files.h"
#include "support/suite.h"
#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/driver.h"
#include "ui/files/exporter.h"
#include "ui/window/drawing_tabs.h"

#include <QTemporaryDir>

using namespace burin;
using test::contentsOf;
using test::Driver;

namespace {

constexpr QKeyCombination kSave = Qt::CTRL | Qt::Key_S;
constexpr QKeyCombination kUndo = Qt::CTRL | Qt::Key_Z;

void drawBox(Driver& user) {
    user.key(Qt::Key_R);
    user.drag({100, 100}, {200, 180});
}

/// All that the recovery folder's drawings hold, whoever has them.
QByteArray kept() {
    QByteArray all;
    for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList({"*.burin"}))
        all += contentsOf(file.filePath());
    return all;
}

QString savedWithWidth(const QString& path, double width) {
    Document document = newDocument();
    document.page.size.x = width;
    return saveDrawing(document, path) ? path : QString();
}

/// As a program that ends with no question asked.
void abandonAnEditOf(const QStringList& paths) {
    Driver user;
    user.window().openAll(paths);
    drawBox(user);
}

class TestSafekeeping : public QObject {
    Q_OBJECT
private slots:
    void init() { QDir(recoveryFolder()).removeRecursively(); }

    void unsavedWorkIsKeptUntilItIsSavedUndoneOrDiscarded() {
        const QTemporaryDir folder;
        Driver user;
        drawBox(user);
        QTRY_VERIFY(kept().contains("rectangle"));
        user.willChooseFile(folder.filePath("a.burin"));
        user.key(kSave);
        QVERIFY(QDir(recoveryFolder()).isEmpty());

        drawBox(user);
        QTRY_COMPARE(kept().count("rectangle"), 2);
        user.key(kUndo);
        QTRY_VERIFY(kept().isEmpty());

        drawBox(user);
        QTRY_VERIFY(!kept().isEmpty());
        user.willAnswer(QMessageBox::Cancel);
        user.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(!kept().isEmpty());
        user.willAnswer(QMessageBox::Discard);
        user.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void quittingDiscardsOnlyIfItGoesThrough() {
        {
            Driver user;
            drawBox(user);
            user.key(Qt::CTRL | Qt::Key_N);
            drawBox(user);
            QTRY_COMPARE(kept().count("rectangle"), 2);
            user.willAnswer(QMessageBox::Discard);
            user.willAnswer(QMessageBox::Cancel);
            QVERIFY(!user.window().close());
            QCOMPARE(kept().count("rectangle"), 2);
            user.willAnswer(QMessageBox::Discard);
            user.willAnswer(QMessageBox::Discard);
            QVERIFY(user.window().close());
        }
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void textIsKeptWhileItIsTyped() {
        Driver user;
        user.key(Qt::Key_T);
        user.click(Point{100, 100});
        user.type("half a sent");
        QTRY_VERIFY(kept().contains("half a sent"));
    }

    void aHalfDrawnOutlineIsSavedAndAskedAbout() {
        const QTemporaryDir folder;
        const QString path = savedWithWidth(folder.filePath("a.burin"), 500);
        Driver user;
        user.window().open(path);
        const auto start = [&](Qt::Key tool, double down) {
            user.key(tool);
            for (const Point point : {Point{50, 50}, {150, 60}, {90, 140}})
                user.click(point + Vec2{0, down});
        };
        start(Qt::Key_G, 0);
        user.key(kSave);
        QVERIFY(contentsOf(path).contains("polygon"));
        start(Qt::Key_B, 200);
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        QCOMPARE(user.objects().size(), 2);
    }

    void aVastObjectLeavesTheDrawingFitToSave() {
        Driver user;
        const Node vast{Arc{{5, 5}, {1e308, 20}, {0}, {200}}, Style{.fill = {kBlack}}};
        user.editor().apply({}, withObject(user.editor().committed(), vast));
        user.key(Qt::Key_3);
        const Transform view = user.canvas().fromDocument();
        QVERIFY(std::isfinite(view.e + view.f));
        const Node twice{Line{}, {}, Transform::scaling(1e308) * Transform::scaling(2)};
        user.editor().apply({}, withObject(user.editor().committed(), twice));
        QVERIFY(user.banner().contains("too large"));
        QVERIFY(encodeDrawing(user.editor().document()));
    }

    void aFileThatCannotBeReloadedLeavesItsDrawingUnsaved() {
        const QTemporaryDir folder;
        Driver user;
        user.window().open(savedWithWidth(folder.filePath("a.burin"), 500));
        test::written(folder.filePath("a.burin"), "{");
        user.window().view().reload();
        QVERIFY(user.window().view().isModified());
    }

    void theOfferCanWaitOrBeTakenOrRefused() {
        abandonAnEditOf({});
        {
            Driver user;
            user.willAnswer(QMessageBox::Cancel);
            user.window().offerRecovery();
            QVERIFY(user.objects().empty());
            user.willAnswer(QMessageBox::Open);
            user.window().offerRecovery();
            QCOMPARE(user.objects().size(), 1);
            QCOMPARE(user.window().tabs().views().size(), 1);
            QVERIFY(user.window().view().isModified());
            user.window().offerRecovery(); // It is held now, so there is no question.
        }
        Driver user;
        for (const auto answer : {QMessageBox::Discard, QMessageBox::No, QMessageBox::Discard, QMessageBox::Yes})
            user.willAnswer(answer);
        user.window().offerRecovery();
        QVERIFY(QDir(recoveryFolder()).isEmpty());
    }

    void aRecoveredDrawingTakesThePlaceOfItsFile() {
        const QTemporaryDir folder;
        const QString path = savedWithWidth(folder.filePath("a.burin"), 500);
        abandonAnEditOf({path});
        Driver user;
        user.window().open(path);
        user.willAnswer(QMessageBox::Open);
        user.window().offerRecovery();
        QCOMPARE(user.window().tabs().views().size(), 1);
        QVERIFY(user.window().view().save());
        QVERIFY(contentsOf(path).contains("rectangle"));
        QVERIFY(kept().isEmpty());
    }

    void itIsACopyWhereItsFileHasChangedSince() {
        const QTemporaryDir folder;
        const QString path = savedWithWidth(folder.filePath("a.burin"), 500);
        abandonAnEditOf({path});
        savedWithWidth(path, 1234);
        Driver user;
        user.willAnswer(QMessageBox::Open);
        user.window().offerRecovery();
        QCOMPARE(user.window().view().name(), "a (recovered)");
        QCOMPARE(user.window().view().path(), "");
    }

    void aDamagedRecoveryFileIsNamedAndKept() {
        QVERIFY(QDir().mkpath(recoveryFolder()));
        const QString path = test::written(recoveryFolder() + "/x.burin", "{");
        Driver user;
        user.willAnswer(QMessageBox::Open);
        user.window().offerRecovery();
        QVERIFY(user.banner().contains(path));
        QCOMPARE(kept(), "{");
    }

    void aFailureToKeepIsTold() {
        QVERIFY(QDir().mkpath(QFileInfo(recoveryFolder()).path()));
        test::written(recoveryFolder(), "");
        const auto unblock = qScopeGuard([] { QFile::remove(recoveryFolder()); });
        Driver user;
        drawBox(user);
        QTRY_VERIFY(user.banner().contains("cannot be kept"));
    }

    void anotherProgramsChangeIsOfferedAndCanBeUndone() {
        const QTemporaryDir folder;
        const QString path = savedWithWidth(folder.filePath("a.burin"), 500);
        Driver user;
        user.window().open(path);
        drawBox(user);
        user.willAnswer(QMessageBox::Yes); // Only the first reload sets changes aside.
        for (const double width : {1234, 12345}) {
            savedWithWidth(path, width);
            QTRY_VERIFY(user.find("bannerOffer"));
            user.click("bannerOffer");
            QCOMPARE(user.editor().document().page.size.x, width);
            QVERIFY(!user.window().view().isModified());
        }
        user.key(kUndo);
        user.key(kUndo);
        QCOMPARE(user.objects().size(), 1);
        QVERIFY(user.window().view().isModified());
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked() {
        const QTemporaryDir folder;
        const QString path = savedWithWidth(folder.filePath("a.burin"), 500);
        Driver user;
        user.window().open(path);
        drawBox(user);
        test::written(path, "theirs");
        user.willAnswer(QMessageBox::No);
        user.key(kSave);
        QCOMPARE(contentsOf(path), "theirs");
        user.willAnswer(QMessageBox::Yes);
        user.window().view().reload();
        QVERIFY(user.banner().contains("not reloaded"));
        QVERIFY(user.window().view().isModified());
        user.willAnswer(QMessageBox::Yes);
        QVERIFY(user.window().view().save());
        QVERIFY(contentsOf(path).contains("rectangle"));
        QVERIFY(user.window().view().save());
    }

    void norIsItsChangeToAnExport() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        Driver user;
        user.willWork([](QDialog& dialog) { dialog.accept(); });
        user.willChooseFile(path);
        user.key(Qt::CTRL | Qt::Key_E);
        user.key(Qt::CTRL | Qt::Key_E);
        test::written(path, "theirs");
        user.willAnswer(QMessageBox::No);
        user.key(Qt::CTRL | Qt::Key_E);
        QCOMPARE(contentsOf(path), "theirs");
    }

    void aDrawingWhoseFolderVanishesIsUnsaved() {
        QTemporaryDir folder;
        Driver user;
        user.window().open(savedWithWidth(folder.filePath("a.burin"), 500));
        QVERIFY(folder.remove());
        QTRY_VERIFY(user.banner().contains("moved or deleted"));
        user.key(kSave);
        QVERIFY(user.banner().contains("was not saved"));
        QVERIFY(user.window().view().isModified());
        QTRY_VERIFY(kept().contains("500"));
    }
};

const test::Suite<TestSafekeeping> suite;

} // namespace

#include "test_safekeeping.moc"
