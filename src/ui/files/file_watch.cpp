#include "ui/files/file_watch.h"

#include "ui/files/long_work.h"

#include <QGuiApplication>

namespace burin {

FileWatch::FileWatch() {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(&m_pause, &QTimer::timeout, this, &FileWatch::look);
    // The system tells nothing of a network's files, nor of one that comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_pause, qOverload<>(&QTimer::start));
}

void FileWatch::watch(const QString& path, FileStamp stamp) {
    m_path = path;
    m_stamp = m_lastSeen = stamp;
    m_pause.start();
}

bool FileWatch::hasChanged() const {
    const FileStamp now = stampOf(m_path);
    return now.exists() && now != m_stamp;
}

void FileWatch::look() {
    if (m_path.isEmpty())
        return;
    // That may be the drawing's own save.
    if (isLongWorkUnderWay()) {
        m_pause.start();
        return;
    }
    if (!m_watcher) {
        m_watcher = std::make_unique<QFileSystemWatcher>();
        connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    }
    // A watch stays with the old file where a new one has taken its name.
    for (const QString& watched : m_watcher->files())
        m_watcher->removePath(watched);
    m_watcher->addPath(m_path);

    const FileStamp now = stampOf(m_path);
    if (std::exchange(m_lastSeen, now) == now || now == m_stamp)
        return;
    if (now.exists())
        emit changed();
    else
        emit removed();
}

} // namespace burin
