#pragma once

// Three dimensions, right-handed: x runs right, y up, and z towards the viewer.

#include "geometry/point.h"

#include <array>

namespace burin {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Vec3 operator*(Vec3 v, double factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
    friend constexpr Vec3 operator/(Vec3 v, double divisor) {
        return {v.x / divisor, v.y / divisor, v.z / divisor};
    }
    friend bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec3 v) { return std::sqrt(dot(v, v)); }

/// Of length 1, or zero where `v` is.
inline Vec3 normalized(Vec3 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec3{};
}

/// How a mesh keeps a Vec3.
using Float3 = std::array<float, 3>;

constexpr Vec3 widened(const Float3& v) { return {v[0], v[1], v[2]}; }
constexpr Float3 narrowed(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// An affine map, as where it takes the axes and the origin.
struct Transform3 {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    static constexpr Transform3 translation(Vec3 by) { return {.origin = by}; }
    static constexpr Transform3 scaling(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }

    /// Anticlockwise, as seen from the tip of `axis`, whose length is 1.
    static Transform3 rotation(Vec3 axis, Angle angle) {
        const Vec2 turn = direction(angle);
        const auto turned = [&](Vec3 v) {
            const Vec3 along = axis * dot(axis, v);
            return along + (v - along) * turn.x + cross(axis, v) * turn.y;
        };
        return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
    }

    constexpr Vec3 ofDirection(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Vec3 operator()(Vec3 point) const { return ofDirection(point) + origin; }

    /// Negative where it mirrors.
    constexpr double determinant() const { return dot(x, cross(y, z)); }

    /// What it does to the directions that point out of a surface, but for their length.
    constexpr Transform3 forNormals() const {
        const double sign = determinant() < 0 ? -1 : 1;
        return {cross(y, z) * sign, cross(z, x) * sign, cross(x, y) * sign};
    }

    /// `b` applies first.
    friend constexpr Transform3 operator*(const Transform3& a, const Transform3& b) {
        return {a.ofDirection(b.x), a.ofDirection(b.y), a.ofDirection(b.z), a(b.origin)};
    }
    friend bool operator==(const Transform3&, const Transform3&) = default;
};

} // namespace burin
