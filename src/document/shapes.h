#pragma once

#include "base/shared.h"
#include "geometry/path.h"

#include <vector>

namespace burin {

// Each shape stays what the user drew, in its node's own coordinates. The others are geometry's Arc and Path.

struct Line {
    Point from;
    Point to;

    friend bool operator==(const Line&, const Line&) = default;
};

/// A polyline where it is not closed.
struct Polygon {
    std::vector<Point> points;
    bool closed = true;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

struct Rectangle {
    Rect rect{0, 0, 0, 0};
    Vec2 cornerRadii;

    friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

struct Ellipse {
    Point center;
    Vec2 radii;

    friend bool operator==(const Ellipse&, const Ellipse&) = default;
};

Shared<Path> pathOf(const Line& line);
Shared<Path> pathOf(const Arc& arc);
Shared<Path> pathOf(const Polygon& polygon);
Shared<Path> pathOf(const Rectangle& rectangle);
Shared<Path> pathOf(const Ellipse& ellipse);
inline Shared<Path> pathOf(const Shared<Path>& path) { return path; }

} // namespace burin
