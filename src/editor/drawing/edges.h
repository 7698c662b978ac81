#pragma once

#include "document/shapes.h"
#include "editor/pointer.h"
#include "scene/item.h"

namespace burin {

/// A part of an outline that can be measured: a straight one, or as much of one circle as it follows.
using Edge = std::variant<Line, Arc>;

/// The nearest within the pointer's reach, in document coordinates; locked objects have them too. There is none
/// close to an edge's end, where the user means that point.
std::optional<Edge> edgeAt(const scene::Item& root, const Pointer& pointer);

/// The angle of the point of `arc` that lies nearest to the direction of `point`.
Angle nearestAngle(const Arc& arc, Point point);

} // namespace burin
