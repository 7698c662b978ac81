#pragma once

#include "geometry/angle.h"

#include <cmath>

namespace burin {

/// A displacement or a size.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 v, double divisor) { return {v.x / divisor, v.y / divisor}; }
    friend bool operator==(const Vec2&, const Vec2&) = default;
};

/// A position. y points down.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point p, Vec2 v) { return {p.x + v.x, p.y + v.y}; }
    friend constexpr Point operator-(Point p, Vec2 v) { return {p.x - v.x, p.y - v.y}; }
    friend constexpr Vec2 operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(const Point&, const Point&) = default;
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive where `b` points clockwise of `a`.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// Turned a quarter clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

constexpr Point lerp(Point a, Point b, double t) { return a + (b - a) * t; }
constexpr Point midpoint(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }

inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Point a, Point b) { return length(b - a); }

/// Of length 1, or zero where `v` is.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

inline Angle angleOf(Vec2 v) { return Angle::fromRadians(std::atan2(v.y, v.x)); }

/// The unit vector at `angle`, exact at multiples of 90°.
inline Vec2 direction(Angle angle) {
    int quarters = 0;
    const double rest = Angle{std::remquo(angle.degrees, 90.0, &quarters)}.radians();
    const Vec2 near{std::cos(rest), std::sin(rest)};
    const Vec2 turned = quarters & 1 ? perpendicular(near) : near;
    return quarters & 2 ? -turned : turned;
}

} // namespace burin
