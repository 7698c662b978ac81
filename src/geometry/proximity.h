#pragma once

// Where a segment comes closest to, is square to, touches or crosses something. Each answer is good to rounding.

#include "geometry/segment.h"

#include <optional>
#include <vector>

namespace burin {

/// The t at which `segment` is nearest to `point`.
double nearestOn(const Segment& segment, Point point);

/// Each t at which a line from `point` meets `segment` at a right angle.
std::vector<double> squareTo(const Segment& segment, Point point);

/// Each t at which a line from `point` touches a curve. A line has none.
std::vector<double> tangentFrom(const Segment& segment, Point point);

/// Where both cross, close to `near`. Segments that only touch, or join end to end, do not cross.
std::optional<Point> crossingNear(const Segment& a, const Segment& b, Point near);

} // namespace burin
