#pragma once

#include "base/pixels.h"
#include "geometry/point.h"

#include <algorithm>
#include <array>
#include <limits>

namespace burin {

/// An axis-aligned box that includes its border. The default one is null: it holds no point at all.
struct Rect {
    static constexpr double kInfinity = std::numeric_limits<double>::infinity();

    double left = kInfinity;
    double top = kInfinity;
    double right = -kInfinity;
    double bottom = -kInfinity;

    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    static constexpr Rect at(Point corner, Vec2 size) { return spanning(corner, corner + size); }
    static constexpr Rect of(const PixelRect& pixels) {
        return {1.0 * pixels.left, 1.0 * pixels.top, 1.0 * pixels.right, 1.0 * pixels.bottom};
    }

    constexpr bool isNull() const { return !(left <= right) || !(top <= bottom); }
    constexpr double width() const { return right - left; }
    constexpr double height() const { return bottom - top; }
    constexpr Vec2 size() const { return {width(), height()}; }
    constexpr Point topLeft() const { return {left, top}; }
    constexpr Point bottomRight() const { return {right, bottom}; }
    constexpr Point center() const { return midpoint(topLeft(), bottomRight()); }

    /// Clockwise from the top left.
    constexpr std::array<Point, 4> corners() const {
        return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    }

    constexpr bool contains(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
    constexpr bool contains(const Rect& r) const { return contains(r.topLeft()) && contains(r.bottomRight()); }
    constexpr bool intersects(const Rect& r) const {
        return r.left <= right && r.right >= left && r.top <= bottom && r.bottom >= top;
    }

    constexpr Rect united(Point p) const { return united(Rect{p.x, p.y, p.x, p.y}); }
    constexpr Rect united(const Rect& r) const {
        return {std::min(left, r.left), std::min(top, r.top), std::max(right, r.right), std::max(bottom, r.bottom)};
    }
    constexpr Rect intersected(const Rect& r) const {
        if (!intersects(r))
            return {};
        return {std::max(left, r.left), std::max(top, r.top), std::min(right, r.right), std::min(bottom, r.bottom)};
    }
    constexpr Rect inflated(double margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }

    /// The pixels of `limit` that this box touches.
    PixelRect pixelsWithin(const PixelRect& limit) const {
        const Rect r = intersected(of(limit));
        if (r.isNull())
            return {};
        const auto down = [](double x) { return static_cast<int>(std::floor(x)); };
        return {down(r.left), down(r.top), -down(-r.right), -down(-r.bottom)};
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

} // namespace burin
