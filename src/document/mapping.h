#pragma once
// Shapes and paints under an affine map of their own coordinates.

#include "document/node.h"

namespace burin {

// These allow for rounding.
bool keepsAxes(const Transform& map);   ///< It only moves, scales and mirrors along the axes.
bool keepsAngles(const Transform& map); ///< It takes circles to circles.

/// The linear part.
constexpr Transform unmoved(const Transform& map) { return {map.a, map.b, map.c, map.d, 0, 0}; }

/// The outline of a shape. Empty for a group or a text.
Shared<Path> outlineOf(const Content& content);

/// Of the same kind where one fits, and otherwise a polygon or a path. Not for a group or a text.
[[nodiscard]] Content mapped(const Content& shape, const Transform& map);

/// The gradient that has in the box `after`, at each mapped point, the colour that this has in the box `before`.
[[nodiscard]] Gradient mapped(Gradient gradient, const Transform& map, const Rect& before, const Rect& after);

} // namespace burin
