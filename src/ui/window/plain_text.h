#pragma once

// A user's text, made safe for places where Qt would read markup in it.

#include <QString>

namespace burin {

inline QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

/// For a menu, a tab or a button.
inline QString withoutMnemonic(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

} // namespace burin
