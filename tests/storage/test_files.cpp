#include "base/limits.h"
#include "storage/files.h"
#include "support/files.h"
#include "support/results.h"
#include "support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace burin;
using test::contentsOf;
using test::errorOf;
using test::written;

namespace {

int& syncError() {
    static int error = 0;
    return error;
}

} // namespace

/// In the place of the system's, so that a disk can fail as late as real ones do.
extern "C" int fsync(int fd) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (syncError() == 0)
        return fdatasync(fd);
    errno = syncError();
    return -1;
}

namespace {

/// Writes as if the disk had room for only 100 bytes.
Result<> writeWithoutRoom(const QString& path, const QByteArray& bytes) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
    const rlimit tight{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    return writeFile(path, bytes);
}

/// Writes as one whom permissions bind, which they do not for root.
Result<> writeUnprivileged(const QString& path, const QByteArray& bytes) {
    constexpr uid_t kNobody = 65534;
    const uid_t usual = geteuid();
    const uid_t bound = usual == 0 ? kNobody : usual;
    std::ignore = setresuid(bound, bound, usual);
    Result<> written = writeFile(path, bytes);
    std::ignore = setresuid(usual, usual, usual);
    return written;
}

class TestFiles : public QObject {
    Q_OBJECT
private slots:
    void replacesThroughALinkAndKeepsPermissions() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("plan é.burin"), "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link")));

        QVERIFY(writeFile(folder.filePath("link"), "new"));
        QCOMPARE(readFile(path).value(), "new");
        QCOMPARE(QFile::permissions(path), permissions);
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
    }

    void aFailedWriteChangesNothing() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("old"), "old");
        // The smaller fits in Qt's buffer, so it fails only when flushed.
        for (const int size : {1'000, 1'000'000}) {
            for (const QString& target : {path, folder.filePath("new")})
                QVERIFY(
                    errorOf(writeWithoutRoom(target, QByteArray(size, 'x'))).startsWith(target + ": cannot write"));
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
        }
    }

    void aFullOrFailingDiskChangesNothing() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("old"), "old");
        for (const int error : {ENOSPC, EDQUOT, EIO}) {
            const QScopedValueRollback failing(syncError(), error);
            QCOMPARE(errorOf(writeFile(path, "new")), path + ": cannot write the file: " + qt_error_string(error));
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
        }
    }

    void aReadOnlyFileOrFolderIsLeftAlone() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("old"), "old");
        for (const auto& [ofFolder, ofFile] : {std::pair{0555, 0666}, {0777, 0444}}) {
            QCOMPARE(chmod(qPrintable(folder.path()), ofFolder) | chmod(qPrintable(path), ofFile), 0);
            QVERIFY(errorOf(writeUnprivileged(path, "new")).startsWith(path + ": cannot write"));
            QCOMPARE(contentsOf(path), "old");
        }
    }

    void aMissingFolderIsNamed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("gone/plan");
        QVERIFY(errorOf(writeFile(path, "new")).startsWith(path + ": cannot write"));
        QVERIFY(errorOf(readFile(path)).startsWith(path + ": cannot read"));
    }

    void onlyRegularFilesAreTouched() {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        for (const QString& path : {pipe, folder.path()}) {
            QVERIFY(errorOf(writeFile(path, "new")).endsWith("not a file"));
            QVERIFY(errorOf(readFile(path)).endsWith("not a file"));
            QVERIFY(QFileInfo::exists(path) && !QFileInfo(path).isFile());
        }
    }

    void aHugeFileIsNotRead() {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("huge"), "");
        QVERIFY(QFile::resize(path, limits::kFileBytes + 1));
        QVERIFY(errorOf(readFile(path)).endsWith("limit of 512 MiB"));
    }
};

const test::Suite<TestFiles> suite;

} // namespace

#include "test_files.moc"
#include <unistd.h>
