#include "raster/staircase.h"

namespace burin::raster {
namespace {

/// The first pixel whose centre is not before `at`.
double borderAt(double at, int least, int most) { return std::clamp<double>(std::ceil(at - 0.5), least, most); }

/// From the nearer end, which keeps it precise, and with one division, which keeps ties exact.
double xAt(double y, Point top, Point bottom) {
    const Point near = y - top.y < bottom.y - y ? top : bottom;
    return near.x + (y - near.y) * (bottom.x - top.x) / (bottom.y - top.y);
}

void addEdge(Point from, Point to, const PixelRect& area, std::size_t contourStart, std::vector<Point>& points) {
    const double end = borderAt(to.y, area.top, area.bottom);
    const int step = to.y > from.y ? 1 : -1;
    const auto [top, bottom] = step > 0 ? std::pair(from, to) : std::pair(to, from);
    for (auto y = static_cast<int>(borderAt(from.y, area.top, area.bottom)); y != end; y += step) {
        const Point start{borderAt(xAt(y + step / 2.0, top, bottom), area.left, area.right), 1.0 * y};
        const Point next{start.x, start.y + step};
        const bool joins = points.size() > contourStart && points.back() == start;
        if (joins && (points.end()[-2].y < start.y) == (step > 0))
            points.pop_back();
        else if (!joins)
            points.push_back(start);
        points.push_back(next);
    }
}

} // namespace

void staircaseOf(const Polygons& outline, const PixelRect& area, Polygons& stairs) {
    stairs.clear();
    if (!std::ranges::all_of(outline.points, [](Point point) { return std::isfinite(point.x + point.y); }))
        return;
    outline.forEachContour([&](std::span<const Point> contour) {
        const std::size_t start = stairs.points.size();
        Point from = contour.back();
        for (const Point to : contour)
            addEdge(std::exchange(from, to), to, area, start, stairs.points);
        stairs.endContour();
    });
}

} // namespace burin::raster
