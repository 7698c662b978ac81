#pragma once

#include "document/node_id.h"
#include "editor/pointer.h"

namespace burin {

/// Where the user means a point to be. Every tool that places or drags a point asks here, on each event, and so
/// gets snapping with its mark, the measures at the pointer, and typed measures. `ignored` objects catch nothing.
class Aim {
public:
    Point point(const Pointer& pointer, const Selection& ignored = {});
    /// Shows the length and the angle from `anchor`. Shift keeps the angle to multiples of `step`.
    Point from(Point anchor, const Pointer& pointer, const Selection& ignored = {}, Angle step = {15});
    /// The corner of a box, opposite `anchor`. Shows the width and the height, which Shift keeps equal.
    Point corner(Point anchor, const Pointer& pointer, const Selection& ignored = {});
    /// How far to move objects that were taken hold of at `grab`. Their own points and edges are what is caught.
    Vec2 move(Point grab, const Pointer& pointer, const Selection& moved);
};

} // namespace burin
