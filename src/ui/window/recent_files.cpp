#include "ui/window/recent_files.h"

#include "ui/settings.h"

#include <QDir>

namespace burin {
namespace {

constexpr auto kSetting = "recent/files";
constexpr int kMost = 12;

QStringList recentFilesBut(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    return paths;
}

} // namespace

QStringList recentFiles() { return settings().value(kSetting).toStringList(); }

void noteRecentFile(const QString& path) {
    settings().setValue(kSetting, (QStringList(path) + recentFilesBut(path)).mid(0, kMost));
}

void forgetRecentFile(const QString& path) { settings().setValue(kSetting, recentFilesBut(path)); }

void forgetRecentFiles() { settings().remove(kSetting); }

QString shownFolder(const QString& path) {
    QString folder = QFileInfo(path).absolutePath();
    if (const QString home = QDir::homePath(); (folder + '/').startsWith(home + '/'))
        folder.replace(0, home.size(), '~');
    return QDir::toNativeSeparators(folder.endsWith('/') ? folder : folder + '/');
}

} // namespace burin
