#pragma once

// Between plain text and the markup that Qt reads in tooltips and menus.

#include <QRegularExpression>
#include <QString>

namespace burin {

inline QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

/// For a menu, a tab or a button.
inline QString plainMenuText(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

/// What a menu's text reads as elsewhere. Chinese and Korean append the mnemonic, as in "打开(&O)…".
inline QString mnemonicStripped(QString menuText) {
    static const QRegularExpression mnemonic(R"(\s*[(\x{ff08}]&[^&][)\x{ff09}]|&(.))");
    return menuText.replace(mnemonic, "\\1");
}

} // namespace burin
