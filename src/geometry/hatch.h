#pragma once

#include "base/color.h"
#include "geometry/point.h"

namespace burin {

/// Parallel lines, one of which runs through the origin.
struct Hatch {
    Angle angle{45}; ///< Of the lines, anticlockwise as on a technical drawing.
    double gap = 8;  ///< From the middle of one line to the middle of the next.
    double lineWidth = 1;
    Color color = kBlack;
    Color background = kTransparent;
    bool crossed = false; ///< Adds a second set at right angles.

    friend bool operator==(const Hatch&, const Hatch&) = default;
};

} // namespace burin
