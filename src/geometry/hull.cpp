#include "geometry/hull.h"

#include <algorithm>
#include <utility>

namespace burin {

std::vector<Point> convexHull(std::vector<Point> points) {
    std::ranges::sort(points, {}, [](Point p) { return std::pair(p.x, p.y); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3)
        return points;

    // The upper side from left to right, and then the lower side back.
    std::vector<Point> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t first = hull.size();
        for (const Point point : points) {
            while (hull.size() >= first + 2 && cross(hull.back() - hull.end()[-2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace burin
