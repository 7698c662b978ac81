#pragma once

#include "geometry/point.h"

#include <vector>

namespace burin {

/// The corners of the convex hull, clockwise. There are two where the points lie on a line, and one where they
/// coincide.
std::vector<Point> convexHull(std::vector<Point> points);

} // namespace burin
