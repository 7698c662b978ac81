#pragma once

#include "editor/aiming/steps.h"

#include <Qt>

namespace burin {

/// The mouse, as a tool sees it. Points are placed with Aim.
struct Pointer {
    Point position; ///< In document coordinates.
    Qt::KeyboardModifiers modifiers;
    double pixel = 1;     ///< The length in the document of one pixel of the screen.
    bool isExact = false; ///< Its position was typed.
    Units units;          ///< The document's.

    bool constrains() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool worksFromCenter() const { return modifiers.testFlag(Qt::AltModifier); }

    /// How far from a thing a click still takes it.
    double reach() const { return isExact ? 0 : 4 * pixel; }
    bool isNear(Point point) const { return distance(position, point) <= reach(); }

    /// Without the digits that the hand cannot control at this zoom.
    Point rounded(Point point) const { return roundedTo(handStep(units, pixel), point); }
    Point rounded() const { return rounded(position); }
};

} // namespace burin
