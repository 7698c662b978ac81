#pragma once

#include "document/choices.h"

#include <bitset>

namespace burin {

/// What a point can be caught by. Of two that are as near, the earlier wins.
enum class SnapKind : std::uint8_t {
    Endpoint,
    Intersection,
    Center,
    Quadrant,
    Midpoint,
    Perpendicular,
    Tangent,
    Guide,
    Path,
    Alignment, ///< In line with an edge or the middle of another object, or of the page.
    Angle,
    Grid,
    Pixel,
};

std::span<const Choice> choicesOf(SnapKind);

/// How near on the screen, in px, a point and a line must be to catch.
constexpr double kPointReach = 8;
constexpr double kLineReach = 5;

struct Snapping {
    bool isOn = false;
    std::bitset<16> skipped{1U << static_cast<unsigned>(SnapKind::Pixel)}; ///< By SnapKind.
    bool showsGrid = false;
    bool showsGuides = true;

    /// What does not show catches nothing.
    bool takes(SnapKind kind) const {
        return isOn && !skipped[static_cast<std::size_t>(kind)] && (kind != SnapKind::Grid || showsGrid) &&
               (kind != SnapKind::Guide || showsGuides);
    }
    friend bool operator==(const Snapping&, const Snapping&) = default;
};

/// What caught a point, and where.
struct Catch {
    SnapKind kind;
    Point at;
    std::optional<Point> source; ///< What it is in line with.
};

} // namespace burin
