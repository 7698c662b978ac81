#pragma once

#include "geometry/path.h"

#include <span>
#include <vector>

namespace burin {

/// How closely, and where, polygons must follow the true outline. All are in the units of the path.
struct Precision {
    double tolerance = 0.01;
    Rect visible{-Rect::kInfinity, -Rect::kInfinity, Rect::kInfinity, Rect::kInfinity};
    double pixel = 1; ///< The width of a hairline.

    /// For what `transform` maps to `tolerance` and `visible`; nothing where it collapses the plane.
    std::optional<Precision> before(const Transform& transform) const;
};

/// Closed contours of straight edges.
struct Polygons {
    std::vector<Point> points;
    std::vector<std::size_t> ends; ///< Where each contour's points end.

    void clear() {
        points.clear();
        ends.clear();
    }

    /// Makes a contour of the points added since the last one, or drops them where they enclose nothing.
    void endContour() {
        const std::size_t begin = ends.empty() ? 0 : ends.back();
        if (points.size() > begin + 1 && points.back() == points[begin])
            points.pop_back();
        if (points.size() < begin + 3)
            points.resize(begin);
        else
            ends.push_back(points.size());
    }

    void forEachContour(auto&& use) const {
        std::size_t begin = 0;
        for (const std::size_t end : ends) {
            use(std::span(points).subspan(begin, end - begin));
            begin = end;
        }
    }

    /// Whether `point` is inside, or within `reach` of an edge.
    bool touches(Point point, FillRule rule, double reach = 0) const;

    Rect bounds() const;
    void apply(const Transform& transform) { std::ranges::transform(points, points.begin(), transform); }
};

} // namespace burin
