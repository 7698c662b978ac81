#include "storage/files.h"

#include "base/limits.h"
#include "storage/refusal.h"

#include <QFileInfo>
#include <QSaveFile>

#include <QDateTime>
#include <cerrno>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace burin {
namespace {

constexpr Phrase kCannotRead = phrase("File", "cannot read the file: %1");
constexpr Phrase kCannotWrite = phrase("File", "cannot write the file: %1");

Result<> checkRegular(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return failure(phrase("File", "this is a folder, a pipe or a device, not a file"), path.toStdString());
    return {};
}

/// Makes a rename within the folder last. Returns the system's error number, or zero.
int syncFolderOf(const QString& path) {
    const QString folder = QFileInfo(path).canonicalPath();
    const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // Some folders can be written but not opened, and some file systems cannot sync one.
    if (handle < 0)
        return 0;
    const int error = ::fsync(handle) == 0 || errno == EINVAL ? 0 : errno;
    ::close(handle);
    return error;
}

/// Writes a file with no name and then gives it one that is free, where the system can.
bool created([[maybe_unused]] const QString& path, [[maybe_unused]] QByteArrayView bytes) {
#ifdef O_TMPFILE
    const QByteArray folder = QFile::encodeName(QFileInfo(path).path());
    const int handle = ::open(folder.constData(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (handle < 0)
        return false;
    const QByteArray unnamed = "/proc/self/fd/" + QByteArray::number(handle);
    const bool isCreated = ::write(handle, bytes.data(), bytes.size()) == bytes.size() &&
                           ::linkat(AT_FDCWD, unnamed.constData(), AT_FDCWD, QFile::encodeName(path).constData(),
                                    AT_SYMLINK_FOLLOW) == 0;
    ::close(handle);
    return isCreated;
#else
    return false;
#endif
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    return checkRegular(path).and_then([&] { return checkFileSize(file.size(), path); }).and_then([&] {
        return guarded(path.toStdString(), [&] {
            const bool opened = file.open(QIODevice::ReadOnly);
            QByteArray bytes = opened ? file.readAll() : QByteArray();
            if (!opened || file.error() != QFile::NoError)
                throw Refusal({kCannotRead, file.errorString()});
            return bytes;
        });
    });
}

Result<> writeFile(const QString& path, QByteArrayView bytes, Readers readers) {
    if (auto regular = checkRegular(path); !regular)
        return regular;
    const auto failed = [&](const QString& cause) { return failure({kCannotWrite, cause}, path.toStdString()); };

    // commit() alone overlooks a failed flush or sync, and would put a truncated file in the old one's place.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failed(file.errorString());
    if (readers == Readers::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        return failed(qt_error_string(errno)); // Qt forgets the cause of a short write.
    if (::fsync(file.handle()) != 0 && errno != EINVAL)
        return failed(qt_error_string(errno));
    if (!file.commit())
        return failed(file.errorString());
    if (const int error = syncFolderOf(path))
        return failed(qt_error_string(error));
    return {};
}

Result<> writeDerivedFile(const QString& path, QByteArrayView bytes) {
    return !QFileInfo::exists(path) && created(path, bytes) ? Result<>() : writeFile(path, bytes);
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(QFile::encodeName(first).toStdString(),
                                       QFile::encodeName(second).toStdString(), missing);
}

FileStamp stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp{};
}

Result<> checkFileSize(qint64 bytes, const QString& path) {
    if (bytes > limits::kFileBytes)
        return failure({phrase("File", "the file is larger than the limit of %1 MiB"), limits::kFileBytes >> 20},
                       path.toStdString());
    return {};
}

} // namespace burin
