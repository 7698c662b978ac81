#pragma once

#include "base/shared.h"
#include "geometry/path.h"

#include <QString>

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

/// A regular polygon where it has no depth.
struct Star {
    Point center;
    double radius = 0; ///< To each point.
    qsizetype points = 5;
    Angle start{-90}; ///< Of the first point.
    double depth = 0; ///< How far the middle of each side is drawn in to the centre, from 0 to 1.

    friend bool operator==(const Star&, const Star&) = default;
};

enum class MarkShape : std::uint8_t { Dot, Ring, Square, Cross, Plus };

/// A point of a figure.
struct Mark {
    Point position;
    MarkShape shape = MarkShape::Dot;
    double size = 6; ///< Across.

    friend bool operator==(const Mark&, const Mark&) = default;
};

enum class DimensionKind : std::uint8_t { Aligned, Horizontal, Vertical, Angular };

/// Shows a distance or an angle, as measured in its own coordinates.
struct Dimension {
    DimensionKind kind = DimensionKind::Aligned;
    Point from;
    Point to;
    Point through;          ///< Where its line or arc passes.
    Point vertex;           ///< Of an angular one.
    qsizetype decimals = 2; ///< At most.
    QString label;          ///< In which "<>" stands for the measure. Empty for the measure with its unit.

    friend bool operator==(const Dimension&, const Dimension&) = default;
};

Shared<Path> pathOf(const Line& line);
Shared<Path> pathOf(const Arc& arc);
Shared<Path> pathOf(const Polygon& polygon);
Shared<Path> pathOf(const Rectangle& rectangle);
Shared<Path> pathOf(const Ellipse& ellipse);
Shared<Path> pathOf(const Star& star);
Shared<Path> pathOf(const Mark& mark);
Shared<Path> pathOf(const Dimension& dimension); ///< The line between its arrowheads.
inline Shared<Path> pathOf(const Shared<Path>& path) { return path; }

} // namespace burin
