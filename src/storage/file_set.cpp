#include "storage/file_set.h"

#include "storage/files.h"

#include <QDir>

#include <cerrno>
#include <cstdio>

namespace burin {
namespace {

bool moved(const QString& from, const QString& to) {
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

} // namespace

FileSet::FileSet(const QString& folder) : m_waiting(QDir(folder).absoluteFilePath(".burin-XXXXXX")) {}

Result<> FileSet::add(const QString& path, QByteArrayView bytes) {
    if (!m_waiting.isValid())
        return cannotWrite(path, m_waiting.errorString());
    const QFileInfo old(path);
    if (old.exists() && (!old.isFile() || !old.isWritable()))
        return cannotWrite(path, qt_error_string(old.isDir() ? EISDIR : EACCES));
    const QString waiting = newFile(m_paths.size());
    if (const auto written = old.exists() ? writeFile(waiting, bytes) : writeDerivedFile(waiting, bytes); !written)
        return failure(written.error().cause, path.toStdString());
    if (old.exists())
        QFile::setPermissions(waiting, old.permissions());
    m_paths << path;
    return {};
}

void FileSet::putBack(qsizetype count) {
    for (qsizetype i = 0; i < count; ++i) {
        if (!QFile::exists(newFile(i)))
            QFile::remove(m_paths[i]);
        // An old file that cannot go back must not be deleted.
        if (!moved(oldFile(i), m_paths[i]) && errno != ENOENT)
            m_waiting.setAutoRemove(false);
    }
}

Result<> FileSet::commit() {
    for (qsizetype i = 0; i < m_paths.size(); ++i) {
        if ((moved(m_paths[i], oldFile(i)) || errno == ENOENT) && moved(newFile(i), m_paths[i]))
            continue;
        const QString cause = qt_error_string(errno);
        putBack(i + 1);
        return cannotWrite(m_paths[i], cause);
    }
    return {};
}

} // namespace burin
