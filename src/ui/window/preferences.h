#pragma once

#include "document/units.h"

#include <QString>

namespace burin {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The user's choices that hold for every drawing, and between runs.
struct Preferences {
    static constexpr double kLeastNudge = 0.001;
    static constexpr double kGreatestNudge = 1000;

    QString language; ///< Its code, or empty for the system's.
    ThemeChoice theme = ThemeChoice::System;
    Unit unit = Unit::Pixel; ///< Of new drawings.
    double nudge = 1;        ///< How far an arrow key moves the selection, in px.
    bool wheelZooms = false; ///< Otherwise the wheel pans. Ctrl makes it do the other.
    bool showsStartScreen = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// A stored value that has no meaning reads as the default.
Preferences preferences();
void setPreferences(const Preferences& chosen);

} // namespace burin
