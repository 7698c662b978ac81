#pragma once

// How a point lies to one straight edge.

#include "geometry/path.h"

namespace burin {

/// The fraction of the way from `from` to `to` that is nearest to `point`.
inline double nearestBetween(Point from, Point to, Point point) {
    const Vec2 along = to - from;
    return dot(along, along) > 0 ? std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0) : 0;
}

/// What the edge adds to the winding of an outline round `point`: ±1 where it passes on the right of it.
inline int windingAt(Point from, Point to, Point point) {
    const int heading = int{to.y > point.y} - int{from.y > point.y};
    return heading * cross(to - from, point - from) > 0 ? heading : 0;
}

constexpr bool isFilled(int winding, FillRule rule) {
    return (rule == FillRule::EvenOdd ? winding % 2 : winding) != 0;
}

} // namespace burin
