#pragma once

// Whole files in and out. Only regular files are touched: a pipe or a device is refused, never opened or replaced.

#include "base/result.h"

#include <QByteArray>
#include <QString>

namespace burin {

Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, keeping its permissions and any symbolic link to it. On success the bytes are on
/// the disk. If the write fails or is interrupted, the old file is whole and there is no other.
Result<> writeFile(const QString& path, QByteArrayView bytes);

/// The same, for a file that can be made again. Where there is no old one to lose, it does not wait for the disk.
Result<> writeDerivedFile(const QString& path, QByteArrayView bytes);

/// Whether both name one file that exists, through whatever links.
bool isSameFile(const QString& first, const QString& second);

/// Refuses a file that Burin would not read.
Result<> checkFileSize(qint64 bytes, const QString& path);

} // namespace burin
