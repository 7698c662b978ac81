#pragma once

#include <QCoreApplication>
#include <QDragEnterEvent>
#include <QMimeData>

namespace burin::test {

/// Drops files as a file manager would that offers to move them. Returns what it is told to do.
inline Qt::DropAction dropFiles(QObject& target, QPointF at, const QList<QUrl>& urls) {
    QMimeData files;
    files.setUrls(urls);
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
#if QT_VERSION < QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(at.toPoint(), offered, &files, {}, Qt::ShiftModifier);
#else
    QDragEnterEvent enter(at, offered, &files, {}, Qt::ShiftModifier);
#endif
    QDropEvent drop(at, offered, &files, {}, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&target, &enter);
    QCoreApplication::sendEvent(&target, &drop);
    return drop.dropAction();
}

} // namespace burin::test
