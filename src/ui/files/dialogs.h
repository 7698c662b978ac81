#pragma once

// The only modal questions. Each gives nothing where the user cancels.

#include <QGuiApplication>
#include <QWidget>

#include <functional>
#include <optional>

namespace burin {

std::optional<QString> askWhatToRead(QWidget* parent, const QString& title, const QString& folder,
                                     const QString& filter);
QStringList askWhatToOpen(QWidget* parent, const QString& folder);

std::optional<QString> askWhatToImport(QWidget* parent, const QString& folder);

/// An empty `folder` stands for the one that was last visited.
std::optional<QString> askWhichImage(QWidget* parent, const QString& folder);

/// The path ends as `suggested` does, unless it was typed with one of `otherExtensions`. It names a file that
/// exists only where the user agrees to replace it, or where the caller `willRefuse` it anyway.
std::optional<QString> askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                                       const QString& filter, const QStringList& otherExtensions = {},
                                       const std::function<bool(const QString&)>& willRefuse = {});

bool askWhetherToReplace(QWidget* parent, const QString& path, const QString& detail = {});

/// False means to discard the changes.
std::optional<bool> askWhetherToSave(QWidget* parent, const QString& name);

bool askWhetherToReload(QWidget* parent, const QString& name);
bool askWhetherToOverwriteChanges(QWidget* parent, const QString& path);

/// Takes a line for each drawing. False means to discard them.
std::optional<bool> askWhetherToRecover(QWidget* parent, const QStringList& drawings);

void tellOfNoMemory(QWidget* parent, const QString& work);

} // namespace burin
