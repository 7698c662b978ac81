#pragma once

#include <QHash>
#include <QString>

namespace burin::obj {

/// Finds the files that a model names, as they were written on whatever system made it.
class Finder {
public:
    /// The canonical path of a regular file, or else empty. `name` may have quotes, backslashes and the wrong
    /// letter case. Where it leads nowhere from `folder`, its last few parts are tried there.
    QString find(const QString& folder, std::string_view name);

private:
    QString follow(QString path, const QStringList& parts);

    QHash<QString, QHash<QString, QString>> m_folders; ///< The entries of each, by their folded names.
};

} // namespace burin::obj
