#pragma once

#include "geometry/point.h"

#include <Qt>

namespace burin {

/// The mouse, as a tool sees it.
struct Pointer {
    Point position; ///< In document coordinates.
    Qt::KeyboardModifiers modifiers;
    double pixel = 1; ///< The length in the document of one pixel of the screen.

    bool constrains() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool worksFromCenter() const { return modifiers.testFlag(Qt::AltModifier); }

    /// How far from a thing a click still takes it.
    double reach() const { return 4 * pixel; }
    bool isNear(Point point) const { return distance(position, point) <= reach(); }

    /// Where to put a point: the position, without the digits that the hand cannot control at this zoom.
    Point snapped() const;

    /// The same, but while constrained, in a direction from `anchor` that is a multiple of `step`.
    Point snappedFrom(Point anchor, Angle step = {15}) const;
};

} // namespace burin
