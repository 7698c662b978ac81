#pragma once

// What a dimension measures, and where its line lies. All is in its own coordinates.

#include "document/shapes.h"
#include "document/units.h"

namespace burin {

inline bool isAngular(const Dimension& dimension) { return dimension.kind == DimensionKind::Angular; }

/// The unit vector that a linear one measures along, from its first point towards its second.
Vec2 axisOf(const Dimension& dimension);

/// Between the arrowheads of a linear one.
Line lineOf(const Dimension& dimension);

/// Between the arrowheads of an angular one: whichever way round from arm to arm passes `through`.
Arc arcOf(const Dimension& dimension);

/// Its measure, or its own label with the measure in the place of each "<>". It is the same in every language,
/// so that a drawing looks the same everywhere.
QString labelOf(const Dimension& dimension, Units units);

/// With its line or arc passing `point`. The label is in the middle, unless `point` lies beyond a line's end.
[[nodiscard]] Dimension placedThrough(Dimension dimension, Point point);

/// How far a line lies from the first point, positive to the right of axisOf(); or an arc's radius.
double offsetOf(const Dimension& dimension);
[[nodiscard]] Dimension withOffset(Dimension dimension, double offset);

/// With one of its points moved to `position`, and its line or arc following.
[[nodiscard]] Dimension withPoint(const Dimension& dimension, Point Dimension::* point, Point position);

} // namespace burin
