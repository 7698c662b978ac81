#pragma once

#include "geometry/rect.h"

#include <optional>

namespace burin {

/// The affine map x' = a x + c y + e, y' = b x + d y + f, as in SVG.
struct Transform {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    static constexpr Transform translation(Vec2 offset) { return {1, 0, 0, 1, offset.x, offset.y}; }
    static constexpr Transform scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
    static constexpr Transform scaling(double factor) { return scaling(factor, factor); }
    static Transform rotation(Angle angle);

    /// The same map, with `pivot` in the place of the origin.
    constexpr Transform about(Point pivot) const {
        return translation(pivot - Point{}) * *this * translation(Point{} - pivot);
    }

    constexpr Vec2 operator()(Vec2 v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
    constexpr Point operator()(Point p) const { return {a * p.x + c * p.y + e, b * p.x + d * p.y + f}; }

    /// The bounds of the mapped box.
    constexpr Rect operator()(const Rect& r) const {
        if (r.isNull())
            return {};
        const Rect fromX = Rect::spanning({a * r.left, b * r.left}, {a * r.right, b * r.right});
        const Rect fromY = Rect::spanning({c * r.top, d * r.top}, {c * r.bottom, d * r.bottom});
        return {fromX.left + fromY.left + e, fromX.top + fromY.top + f, fromX.right + fromY.right + e,
                fromX.bottom + fromY.bottom + f};
    }

    constexpr double determinant() const { return a * d - b * c; }

    /// Nothing where the map collapses the plane.
    std::optional<Transform> inverse() const;

    /// The most that any length is stretched by.
    double largestScale() const;

    /// The longest radius of the ellipse that the unit circle becomes.
    Vec2 majorAxis() const;

    /// The square root of what areas are multiplied by.
    double meanScale() const { return std::sqrt(std::abs(determinant())); }

    /// `inner` first, then `outer`.
    friend constexpr Transform operator*(const Transform& outer, const Transform& inner) {
        const Vec2 x = outer(Vec2{inner.a, inner.b});
        const Vec2 y = outer(Vec2{inner.c, inner.d});
        const Point origin = outer(Point{inner.e, inner.f});
        return {x.x, x.y, y.x, y.y, origin.x, origin.y};
    }
    friend bool operator==(const Transform&, const Transform&) = default;
};

/// The identity where `transform` collapses the plane.
inline Transform inverseOf(const Transform& transform) { return transform.inverse().value_or(Transform{}); }

} // namespace burin
