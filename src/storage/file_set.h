#pragma once

#include "base/result.h"

#include <QStringList>
#include <QTemporaryDir>

namespace burin {

/// Files of one folder that appear all together or not at all. Until then they wait in a hidden folder within it,
/// which goes when the set does.
class FileSet {
public:
    explicit FileSet(const QString& folder);

    /// `path` is in the folder, and not yet in the set. Only a regular file that may be written is replaced.
    Result<> add(const QString& path, QByteArrayView bytes);

    /// Replaces any old files, keeping their permissions. Where that fails, they are put back.
    Result<> commit();

private:
    QString newFile(qsizetype index) const { return m_waiting.filePath(QString::number(index)); }
    QString oldFile(qsizetype index) const { return newFile(index) + ".old"; }
    void putBack(qsizetype count);

    QTemporaryDir m_waiting;
    QStringList m_paths;
};

} // namespace burin
