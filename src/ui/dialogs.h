#pragma once

// The only modal questions. Each gives nothing where the user cancels.

#include <QGuiApplication>
#include <QWidget>

#include <optional>

namespace burin {

std::optional<QString> askWhatToOpen(QWidget* parent, const QString& folder);

/// An empty `folder` stands for the one that was last visited.
std::optional<QString> askWhichImage(QWidget* parent, const QString& folder);

struct WriteTarget {
    QString path;
    qsizetype filter; ///< The index of the one chosen.
};

/// The path always ends as `suggested` does, and names a file that exists only where the user agrees to replace it.
std::optional<WriteTarget> askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                                           const QStringList& filters);

/// False means to discard the changes.
std::optional<bool> askWhetherToSave(QWidget* parent, const QString& name);

/// Shows the wait cursor for as long as it lives.
struct WaitCursor {
    WaitCursor() { QGuiApplication::setOverrideCursor(Qt::WaitCursor); }
    ~WaitCursor() { QGuiApplication::restoreOverrideCursor(); }
    Q_DISABLE_COPY_MOVE(WaitCursor)
};

} // namespace burin
