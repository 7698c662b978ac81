#pragma once

#include "storage/files.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace burin {

/// Notices when a drawing's file is no longer the version that the drawing came from.
class FileWatch : public QObject {
    Q_OBJECT
public:
    FileWatch();

    /// `stamp` is that of the version which was read or written. An empty path is no file.
    void watch(const QString& path, FileStamp stamp);

    const QString& path() const { return m_path; }
    FileStamp stamp() const { return m_stamp; }

    /// Whether the file is there, and is another version.
    bool hasChanged() const;

signals:
    // Each comes once for each version.
    void changed();
    void removed();

private:
    void look();

    QString m_path;
    FileStamp m_stamp;
    FileStamp m_lastSeen;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_pause; ///< Lets the other program finish.
};

} // namespace burin
