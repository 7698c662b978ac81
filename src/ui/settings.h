#pragma once

#include <QSettings>

namespace burin {

/// What the window remembers between runs.
inline QSettings settings() { return QSettings("burin", "burin"); }

} // namespace burin
