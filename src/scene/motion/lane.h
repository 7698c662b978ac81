#pragma once

#include "geometry/rect.h"

namespace burin::scene {

/// Lengths that differ by less than this, in px, are the same but for rounding.
constexpr double kRoundingSlack = 1e-6;

/// The offsets from its start between which a box goes to and fro along one axis.
struct Lane {
    double low = 0;
    double high = 0;

    double room() const { return high - low; }
    bool holdsStart() const { return low <= kRoundingSlack && high >= -kRoundingSlack; }

    /// Where a box that meets nothing else is after `seconds`. One that starts outside heads straight in.
    double offsetAt(double velocity, double seconds) const;
};

/// For x and y. They keep `box` within the page or, where it is the larger, keep the page covered.
std::array<Lane, 2> lanesOf(const Rect& box, Vec2 pageSize);

} // namespace burin::scene
