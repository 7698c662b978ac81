#include "geometry/polygons.h"

#include "geometry/edge.h"

namespace burin {
namespace {

double distanceToEdge(Point point, Point a, Point b) {
    return distance(point, lerp(a, b, nearestBetween(a, b, point)));
}

} // namespace

std::optional<Precision> Precision::before(const Transform& transform) const {
    const auto inverse = transform.inverse();
    if (!inverse)
        return std::nullopt;
    const double scale = transform.largestScale();
    return Precision{tolerance / scale, std::isinf(visible.width()) ? visible : (*inverse)(visible)};
}

bool Polygons::touches(Point point, FillRule rule, double reach) const {
    int winding = 0;
    bool isNear = false;
    forEachContour([&](std::span<const Point> contour) {
        Point from = contour.back();
        for (const Point to : contour) {
            winding += windingAt(from, to, point);
            isNear = isNear || (reach > 0 && distanceToEdge(point, from, to) <= reach);
            from = to;
        }
    });
    return isNear || isFilled(winding, rule);
}

Rect Polygons::bounds() const {
    Rect box;
    for (const Point point : points)
        box = box.united(point);
    return box;
}

} // namespace burin
