#include "storage/drawing_file.h"
#include "storage/recovery.h"
#include "support/files.h"
#include "support/results.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace burin;

namespace {

Document ofWidth(double width) {
    Document document = newDocument();
    document.page.size.x = width;
    return document;
}

double widthIn(const RecoveryFile& file) {
    return decodeDrawing(test::contentsOf(file.path())).value().page.size.x;
}

class TestRecovery : public QObject {
    Q_OBJECT
private slots:
    void onlyWhatNobodyHoldsIsClaimed() {
        const QTemporaryDir folder;
        RecoveryFile held(folder.path(), {"held"});
        QVERIFY(held.write(ofWidth(1)));
        QVERIFY(
            RecoveryFile(folder.path(), {"plan é", "/a/plan é.burin", {5, 1'800'000'000'123}}).write(ofWidth(2)));

        auto claimed = RecoveryFile::claimAbandoned(folder.path());
        QCOMPARE(claimed.size(), 1);
        QCOMPARE(claimed[0]->origin().name, "plan é");
        QCOMPARE(claimed[0]->origin().path, "/a/plan é.burin");
        QVERIFY(claimed[0]->origin().stamp == (FileStamp{5, 1'800'000'000'123}));
        QCOMPARE(widthIn(*claimed[0]), 2);
        QVERIFY(RecoveryFile::claimAbandoned(folder.path()).empty());

        claimed.clear();
        claimed = RecoveryFile::claimAbandoned(folder.path());
        QCOMPARE(claimed.size(), 1);
        claimed[0]->discard();
        held.discard();
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void onlyTheOwnerCanReadIt() {
        const QTemporaryDir home;
        const QDir folder(home.filePath("new/recovery"));
        QVERIFY(RecoveryFile(folder.path(), {}).write(ofWidth(1)));
        const QFileInfoList entries = folder.entryInfoList(QDir::AllEntries | QDir::NoDotDot);
        QCOMPARE(entries.size(), 3);
        for (const QFileInfo& entry : entries)
            QCOMPARE(entry.permissions().toInt() & 0x77, 0);
    }

    void aFailedWriteLeavesTheLast() {
        const QTemporaryDir folder;
        RecoveryFile file(folder.path(), {});
        QVERIFY(file.write(ofWidth(1)));
        QVERIFY(!file.write(ofWidth(std::nan(""))));
        QCOMPARE(widthIn(file), 1);
        const QString blocked = test::written(folder.filePath("file"), "");
        QVERIFY(test::errorOf(RecoveryFile(blocked, {}).write(ofWidth(1))).contains("cannot write"));
    }

    void aFolderThatIsClearedAwayIsMadeAgain() {
        const QTemporaryDir home;
        const QString folder = home.filePath("recovery");
        RecoveryFile file(folder, {});
        QVERIFY(file.write(ofWidth(1)));
        QVERIFY(QDir(folder).removeRecursively());
        QVERIFY(file.write(ofWidth(2)));
        QCOMPARE(widthIn(file), 2);
        QVERIFY(RecoveryFile::claimAbandoned(folder).empty());
    }

    void aDrawingWithoutItsRecordIsStillOffered() {
        const QTemporaryDir folder;
        QVERIFY(saveDrawing(ofWidth(3), folder.filePath("lost.burin")));
        QCOMPARE(widthIn(*RecoveryFile::claimAbandoned(folder.path()).at(0)), 3);
    }
};

const test::Suite<TestRecovery> suite;

} // namespace

#include "test_recovery.moc"
