#pragma once

#include <QStringList>

namespace burin {

/// The absolute paths of the files last opened or saved, newest first. They may no longer exist.
QStringList recentFiles();

void noteRecentFile(const QString& path);
void forgetRecentFile(const QString& path);
void forgetRecentFiles();

/// The folder that holds `path`, as a user knows it.
QString shownFolder(const QString& path);

} // namespace burin
