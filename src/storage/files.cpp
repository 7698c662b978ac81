#include "storage/files.h"

#include "base/limits.h"
#include "storage/refusal.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace burin {
namespace {

constexpr Phrase kCannotRead = phrase("File", "cannot read the file: %1");

Result<> checkRegular(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return failure(phrase("File", "this is a folder, a pipe or a device, not a file"), path.toStdString());
    return {};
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

    // commit() alone overlooks a failed flush or sync, and would put a truncated file in the old one's place.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    if (readers == Readers::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush())
        return cannotWrite(path, qt_error_string(errno)); // Qt forgets the cause of a short write.
    if (const int error = os::syncFile(file.handle()))
        return cannotWrite(path, qt_error_string(error));
    if (!file.commit())
        return cannotWrite(path, file.errorString());
    if (const int error = os::syncFolder(QFile::encodeName(QFileInfo(path).canonicalPath()).constData()))
        return cannotWrite(path, qt_error_string(error));
    return {};
}

Result<> writeDerivedFile(const QString& path, QByteArrayView bytes) {
    const QFileInfo file(path);
    const bool isCreated = !file.exists() && os::createWhole(QFile::encodeName(file.path()).constData(),
                                                             QFile::encodeName(path).constData(), bytes);
    return isCreated ? Result<>() : writeFile(path, bytes);
}

std::unexpected<Error> cannotWrite(const QString& path, const QString& cause) {
    return failure({phrase("File", "cannot write the file: %1"), cause}, path.toStdString());
}

std::optional<os::FileIdentity> identityOf(const QString& path) {
    return os::identityOf(QFile::encodeName(path).constData());
}

bool isSameFile(const QString& first, const QString& second) {
    const auto identity = identityOf(first);
    return identity && identity == identityOf(second);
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
