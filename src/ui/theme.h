#pragma once

#include <QColor>

namespace burin {

/// Every colour of the window. resources/theme.qss refers to them by name.
struct Theme {
    QColor panel;
    QColor field;
    QColor desk; ///< Round the page. Black ink must show on it.
    QColor border;
    QColor hover;
    QColor text;
    QColor muted; ///< Captions.
    QColor faint; ///< What is disabled.
    QColor accent;
    QColor onAccent;
    QColor chosen;  ///< Text on the tint.
    QColor tint;    ///< Behind what is chosen.
    QColor success; ///< These three lie behind messages.
    QColor notice;
    QColor failure;
    QColor danger;

    bool isDark() const { return panel.lightness() < text.lightness(); }
};

const Theme& theme();

/// Styles the whole application, light or dark as the preferences say. Only the first call does anything.
void installTheme();

/// After the preferences have changed.
void followThemeChoice();

void setDarkTheme(bool dark);

} // namespace burin
