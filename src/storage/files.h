#pragma once

// Whole files in and out. Only regular files are touched: a pipe or a device is refused, never opened or replaced.

#include "base/result.h"
#include "base/system.h"

#include <QByteArray>
#include <QString>

namespace burin {

Result<QByteArray> readFile(const QString& path);

enum class Readers : std::uint8_t { Usual, OwnerOnly };

/// Replaces the file in one step, keeping its permissions and any symbolic link to it. On success the bytes are on
/// the disk. If the write fails or is interrupted, the old file is whole and there is no other.
Result<> writeFile(const QString& path, QByteArrayView bytes, Readers readers = Readers::Usual);

/// The same, for a file that can be made again. Where there is no old one to lose, it does not wait for the disk.
Result<> writeDerivedFile(const QString& path, QByteArrayView bytes);

std::unexpected<Error> cannotWrite(const QString& path, const QString& cause);

/// Nothing where there is no such file.
std::optional<os::FileIdentity> identityOf(const QString& path);

/// Whether both name one file that exists, through whatever links.
bool isSameFile(const QString& first, const QString& second);

/// What tells one version of a file from the next.
struct FileStamp {
    qint64 size = -1; ///< Negative where there is no file.
    qint64 modified = 0;

    bool exists() const { return size >= 0; }

    friend bool operator==(FileStamp, FileStamp) = default;
};

FileStamp stampOf(const QString& path);

/// Refuses a file that Burin would not read.
Result<> checkFileSize(qint64 bytes, const QString& path);

} // namespace burin
