#pragma once

#include "geometry/segment.h"

namespace burin::raster {

/// By which a transform can miss a whole number.
constexpr double kCrumb = 1e-6;

/// Rounds down, but forgives a crumb.
inline double wholeBelow(double x) { return std::floor(x + kCrumb); }
inline double wholeNearest(double x) { return wholeBelow(x + 0.5); }

/// The centre of the pixel that holds `point`. A point on a border belongs to the pixel after it.
inline Point pixelCenter(Point point) { return {wholeBelow(point.x) + 0.5, wholeBelow(point.y) + 0.5}; }

/// Whether `v` runs along x or y.
inline bool isAlongAxis(Vec2 v) {
    return std::min(std::abs(v.x), std::abs(v.y)) <= 1e-9 * std::max(std::abs(v.x), std::abs(v.y));
}

/// Moves a curve, by less than a pixel, to where its pixels are as symmetric as it is.
///
/// An upright ellipse gets whole diameters and touches the centres of its outermost pixels, and a tilted one is
/// centred on a pixel, so all the arcs of one ellipse move together. A rounded corner, which leaves a straight
/// side smoothly, keeps to its sides. Any other curve has its ends on pixel centres.
Segment snappedCurve(Segment curve, bool leavesStraightSide);

} // namespace burin::raster
