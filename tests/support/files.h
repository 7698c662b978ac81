#pragma once

#include <QFile>

namespace burin::test {

/// Empty where the file cannot be read.
inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns `path`.
inline QString written(const QString& path, const QByteArray& bytes) {
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
    return path;
}

} // namespace burin::test
