#include "geometry/polygons.h"

namespace burin {
namespace {

double distanceToEdge(Point point, Point a, Point b) {
    const Vec2 edge = b - a;
    const double along = a == b ? 0 : std::clamp(dot(point - a, edge) / dot(edge, edge), 0.0, 1.0);
    return distance(point, lerp(a, b, along));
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
            const int heading = int{to.y > point.y} - int{from.y > point.y};
            winding += heading * cross(to - from, point - from) > 0 ? heading : 0;
            isNear = isNear || (reach > 0 && distanceToEdge(point, from, to) <= reach);
            from = to;
        }
    });
    return isNear || (rule == FillRule::EvenOdd ? winding % 2 : winding) != 0;
}

Rect Polygons::bounds() const {
    Rect box;
    for (const Point point : points)
        box = box.united(point);
    return box;
}

} // namespace burin
