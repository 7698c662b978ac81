#include "exchange/obj/finder.h"

#include "base/progress.h"
#include "exchange/links.h"

#include <QDir>

namespace burin::obj {
namespace {

QString folded(const QString& name) { return name.normalized(QString::NormalizationForm_C).toCaseFolded(); }

} // namespace

QString Finder::find(const QString& folder, std::string_view name) {
    constexpr qsizetype kLastParts = 3;
    stopIfCancelled();
    const QString path = QString::fromUtf8(QByteArrayView(name)).remove(u'"').replace(u'\\', u'/');
    const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    QString found;
    if (mayFollow(QUrl::fromLocalFile(path)))
        found = follow(path.startsWith(u'/') ? QDir::rootPath() : folder, parts);
    for (qsizetype count = std::min(kLastParts, parts.size()); count > 0 && found.isEmpty(); --count)
        found = follow(folder, parts.mid(parts.size() - count));
    return found;
}

QString Finder::follow(QString path, const QStringList& parts) {
    for (const QString& part : parts) {
        const QDir folder(path);
        if (!folder.exists(part) && !m_folders.contains(path)) {
            auto& entries = m_folders[path];
            for (const QString& entry : folder.entryList())
                entries.insert(folded(entry), entry);
        }
        const QString entry = folder.exists(part) ? part : m_folders[path].value(folded(part));
        path = entry.isEmpty() ? QString() : QFileInfo(folder, entry).canonicalFilePath();
        if (path.isEmpty())
            return {};
    }
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace burin::obj
