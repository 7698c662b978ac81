#pragma once

#include "geometry/rect.h"

#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace burin {

/// One line or curve, as t runs from 0 to 1.
struct Segment {
    /// The value is the degree. A conic is a rational quadratic: every affine map keeps an arc one exactly.
    enum class Kind : std::uint8_t { Line = 1, Conic, Cubic };

    Kind kind = Kind::Line;
    std::array<Point, 4> points;
    double weight = 1; ///< Of a conic: 1 for a quadratic Bézier, the cosine of half its sweep for an arc.

    static Segment line(Point a, Point b) { return {Kind::Line, {a, b}}; }
    static Segment conic(Point a, Point b, Point c, double weight) { return {Kind::Conic, {a, b, c}, weight}; }
    static Segment cubic(Point a, Point b, Point c, Point d) { return {Kind::Cubic, {a, b, c, d}}; }

    int degree() const { return static_cast<int>(kind); }
    std::span<const Point> hull() const { return {points.data(), static_cast<std::size_t>(kind) + 1}; }
    Point start() const { return points[0]; }
    Point end() const { return points[degree()]; }

    Point at(double t) const;
    Vec2 velocity(double t) const;

    /// The Bernstein coefficients of a quadratic that is parallel to a curve's velocity. Not for lines.
    std::array<Vec2, 3> hodograph() const;

    /// Unit tangents, which are zero only where all the points coincide.
    Vec2 startDirection() const;
    Vec2 endDirection() const;

    std::pair<Segment, Segment> split(double t) const;

    /// The bounds of the control points, which hold the curve.
    Rect hullBounds() const {
        return Rect::spanning(points[0], points[1]).united(points[degree() - 1]).united(end());
    }
    Rect bounds() const;

    /// Accurate to about one part in 10⁷.
    double length() const;
};

} // namespace burin
