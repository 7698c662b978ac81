#pragma once

#include "geometry/rect.h"

#include <optional>

namespace burin {

struct Interval {
    double begin = 0;
    double end = 0;
};

/// The values of t in [0, 1] for which lerp(from, to, t) lies in `box`.
inline std::optional<Interval> clipLine(Point from, Point to, const Rect& box) {
    const Rect bounds = Rect::spanning(from, to);
    if (!box.intersects(bounds))
        return std::nullopt;
    Interval inside{0, 1};
    if (box.contains(bounds))
        return inside;
    const auto limit = [&](double start, double change, double low, double high) {
        if (change == 0)
            return;
        inside.begin = std::max(inside.begin, ((change > 0 ? low : high) - start) / change);
        inside.end = std::min(inside.end, ((change > 0 ? high : low) - start) / change);
    };
    limit(from.x, to.x - from.x, box.left, box.right);
    limit(from.y, to.y - from.y, box.top, box.bottom);
    return inside.begin <= inside.end ? std::optional(inside) : std::nullopt;
}

} // namespace burin
