#pragma once

#include "geometry/stroke.h"

namespace burin::test {

/// Tells whether a stroke covers a point.
struct Inked {
    Inked(const Path& path, const StrokeStyle& style, const Precision& precision = {}) {
        Stroker().stroke(path, style, precision, polygons);
    }

    bool operator()(double x, double y) const { return polygons.touches({x, y}, FillRule::NonZero); }
    bool operator()(Point point) const { return (*this)(point.x, point.y); }

    Polygons polygons;
};

inline Path polyline(std::initializer_list<Point> points, bool closed = false) {
    return Path::polyline(points, closed);
}

/// The least of `measure(offset)` over the offsets from points of `path` to `point`.
inline double leastAlong(const Path& path, Point point, auto measure) {
    double least = Rect::kInfinity;
    path.forEachSegment([&](const Segment& segment) {
        for (int i = 0; i <= 600; ++i)
            least = std::min(least, measure(point - segment.at(i / 600.0)));
    });
    return least;
}

} // namespace burin::test
