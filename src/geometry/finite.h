#pragma once

#include "geometry/transform.h"

#include <algorithm>
#include <span>

namespace burin {

inline bool isFinite(double number) { return std::isfinite(number); }
inline bool isFinite(Angle angle) { return isFinite(angle.degrees); }
inline bool isFinite(Point point) { return isFinite(point.x) && isFinite(point.y); }
inline bool isFinite(Vec2 vector) { return isFinite(Point{} + vector); }

inline bool isFinite(const Transform& map) {
    return isFinite(Vec2{map.a, map.b}) && isFinite(Vec2{map.c, map.d}) && isFinite(Vec2{map.e, map.f});
}

inline bool isFinite(std::span<const Point> points) {
    return std::ranges::all_of(points, [](Point point) { return isFinite(point); });
}

bool areFinite(const auto&... values) { return (isFinite(values) && ...); }

} // namespace burin
