#pragma once

// Where a segment comes closest to, is square to, touches or crosses something. Each answer is good to rounding.

#include "geometry/segment.h"

#include <optional>
#include <vector>

namespace burin {

/// The t at which `segment` is nearest to `point`.
double nearestOn(const Segment& segment, Point point);
/// The same, but quicker, and only of the stretch about t = `guess`.
double nearestOn(const Segment& segment, Point point, double guess);

/// Each t at which a line from `point` meets `segment` at a right angle.
std::vector<double> squareTo(const Segment& segment, Point point);

/// Each t at which a line from `point` touches a curve. A line has none.
std::vector<double> tangentFrom(const Segment& segment, Point point);

/// Where both cross, close to `near`. Segments that only touch, or join end to end, do not cross.
std::optional<Point> crossingNear(const Segment& a, const Segment& b, Point near);

/// The t on each at which they cross or touch, to within `reach`, searching from t = `onFirst` and `onSecond`.
std::optional<std::pair<double, double>> meetingNear(const Segment& first, double onFirst, const Segment& second,
                                                     double onSecond, double reach);

/// Where either is a level or upright line, it gives `crossing` that coordinate with no rounding at all.
Point keptOnAxes(Point crossing, const Segment& a, const Segment& b);

} // namespace burin
