#pragma once

#include <QByteArray>

namespace burin {

inline bool isGzipped(const QByteArray& bytes) { return bytes.startsWith("\x1f\x8b"); }

/// Throws a Refusal where the data is damaged, or would inflate past the limit.
QByteArray gunzipped(const QByteArray& bytes);

} // namespace burin
