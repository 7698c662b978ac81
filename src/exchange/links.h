#pragma once

#include <QUrl>

#include <optional>

namespace burin {

/// Whether a link from a file that is being opened may be followed to `url`. Nothing on another host may.
bool mayFollow(const QUrl& url);

/// The bytes of the regular file there, within the limit of size. The caller must make no use of a file that is not
/// of the kind that it expects.
std::optional<QByteArray> readLinked(const QUrl& url);

} // namespace burin
