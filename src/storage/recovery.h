#pragma once

#include "document/document.h"
#include "storage/files.h"

#include <QDateTime>
#include <QFile>

// A drawing with unsaved changes has two files in the recovery folder: a .burin file, and a .json file of the same
// name that says where it came from. The program that has the drawing open holds a lock on the second, which the
// system lifts however that program ends.

namespace burin {

/// The user's own. It need not exist yet.
QString recoveryFolder();

/// One drawing's files there. They outlive this object unless they are discarded. One thread at a time may use it.
class RecoveryFile {
public:
    struct Origin {
        QString name;
        QString path;    ///< Empty for a drawing that has no file.
        FileStamp stamp; ///< Of the version of that file which was edited.
    };

    /// It touches the disk only at its first write.
    RecoveryFile(const QString& folder, Origin origin);

    /// Takes those that no running program holds, oldest first.
    static std::vector<std::unique_ptr<RecoveryFile>> claimAbandoned(const QString& folder);

    const Origin& origin() const { return m_origin; }
    QString path() const { return m_stem + ".burin"; }
    QDateTime time() const;

    /// Where it fails, what was written before is left whole.
    Result<> write(const Document& document);
    void discard();

private:
    explicit RecoveryFile(const QString& stem);

    bool lock(QIODevice::OpenMode mode);
    Result<> create();

    QString m_stem;
    Origin m_origin;
    QFile m_record; ///< Open while it is held.
};

} // namespace burin
