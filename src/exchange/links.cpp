#include "exchange/links.h"

#include "storage/files.h"

#include <QFileInfo>

namespace burin {

bool mayFollow(const QUrl& url) {
    // On some systems, a path that names a host is read over the network.
    return url.isLocalFile() && url.host().isEmpty() && !url.path().startsWith(u"//");
}

std::optional<QByteArray> readLinked(const QUrl& url) {
    if (!mayFollow(url))
        return std::nullopt;
    // The system's own files pass for empty ones, and some of them never end.
    if (const QFileInfo file(url.toLocalFile()); file.isFile() && file.size() == 0)
        return QByteArray();
    const auto bytes = readFile(url.toLocalFile());
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace burin
