#include "document/mapping.h"

#include "base/match.h"

namespace burin {
namespace {

constexpr double kRounding = 1e-9;

Vec2 xAxis(const Transform& map) { return {map.a, map.b}; }
Vec2 yAxis(const Transform& map) { return {map.c, map.d}; }

bool areSquare(Vec2 a, Vec2 b) { return std::abs(dot(a, b)) <= kRounding * length(a) * length(b); }

/// Two radii at right angles of the ellipse that `frame` makes of the unit circle, the second clockwise of the
/// first. The first is the frame's own where that will do.
Transform squared(const Transform& frame) {
    const Vec2 first = areSquare(xAxis(frame), yAxis(frame)) ? xAxis(frame) : frame.majorAxis();
    const Vec2 along = first == Vec2{} ? Vec2{1, 0} : normalized(first);
    const Vec2 across = perpendicular(along);
    const Vec2 second = across * std::hypot(dot(across, xAxis(frame)), dot(across, yAxis(frame)));
    return {first.x, first.y, second.x, second.y, frame.e, frame.f};
}

Content mappedShape(const Line& line, const Transform& map) { return Line{map(line.from), map(line.to)}; }

Content mappedShape(const Shared<Path>& path, const Transform& map) { return Shared(path->transformed(map)); }

Content mappedShape(Polygon polygon, const Transform& map) {
    for (Point& point : polygon.points)
        point = map(point);
    return polygon;
}

Content mappedShape(Arc arc, const Transform& map) {
    if (arc.radii.x == 0 || arc.radii.y == 0)
        return mappedShape(pathOf(arc), map);
    const Transform frame = map * arc.frame();
    Transform axes = squared(frame);
    if (keepsAngles(frame))
        axes = Transform::scaling(frame.meanScale());
    else if (keepsAxes(axes))
        axes = Transform::scaling(std::abs(axes.a), std::abs(axes.d));
    arc.center = map(arc.center);
    arc.radii = {length(xAxis(axes)), length(yAxis(axes))};
    arc.tilt = angleOf(xAxis(axes));
    const Angle start = angleOf(inverseOf(axes)(frame(direction(arc.start))));
    if (std::abs(std::remainder((start - arc.start).degrees, 360)) > kRounding)
        arc.start = start;
    arc.sweep = map.determinant() < 0 ? -arc.sweep : arc.sweep;
    return arc;
}

Content mappedShape(const Rectangle& rectangle, const Transform& map) {
    const Vec2 radii = rectangle.cornerRadii;
    if (keepsAxes(map))
        return Rectangle{map(rectangle.rect), {std::abs(map.a) * radii.x, std::abs(map.d) * radii.y}};
    if (radii.x > 0 && radii.y > 0)
        return mappedShape(pathOf(rectangle), map);
    const auto corners = rectangle.rect.corners();
    return mappedShape(Polygon{{corners.begin(), corners.end()}}, map);
}

Content mappedShape(const Ellipse& ellipse, const Transform& map) {
    const Transform frame = map * Transform::scaling(ellipse.radii.x, ellipse.radii.y);
    const Vec2 across{frame.a, frame.c};
    const Vec2 down{frame.b, frame.d};
    if (!keepsAxes(map) && !areSquare(across, down))
        return mappedShape(pathOf(ellipse), map);
    return Ellipse{map(ellipse.center), {length(across), length(down)}};
}

Content mappedShape(Star star, const Transform& map) {
    if (!keepsAngles(map)) {
        const Shared<Path> path = pathOf(star);
        return mappedShape(Polygon{{path->points().begin(), path->points().end()}}, map);
    }
    star.center = map(star.center);
    star.radius *= map.meanScale();
    if (!keepsAxes(map) || map.a < 0 || map.d < 0)
        star.start = angleOf(map(direction(star.start)));
    return star;
}

Content mappedShape(Mark mark, const Transform& map) {
    mark.position = map(mark.position);
    return mark;
}

Content mappedShape(Dimension dimension, const Transform& map) {
    for (Point* point : {&dimension.from, &dimension.to, &dimension.through})
        *point = map(*point);
    if (dimension.kind == DimensionKind::Angular)
        dimension.vertex = map(dimension.vertex);
    return dimension;
}

Point pointIn(const Rect& box, Point fractions) {
    return {box.left + fractions.x * box.width(), box.top + fractions.y * box.height()};
}

/// `old`, where that is the answer but for rounding, or where any would do.
Point fractionsIn(const Rect& box, Point point, Point old) {
    const auto fraction = [](double offset, double side, double was) {
        return side > 0 && std::abs(offset / side - was) > kRounding ? offset / side : was;
    };
    return {fraction(point.x - box.left, box.width(), old.x), fraction(point.y - box.top, box.height(), old.y)};
}

} // namespace

bool keepsAxes(const Transform& map) {
    return std::abs(map.b) <= kRounding * std::abs(map.a) && std::abs(map.c) <= kRounding * std::abs(map.d);
}

bool keepsAngles(const Transform& map) {
    const double width = length(xAxis(map));
    return areSquare(xAxis(map), yAxis(map)) && std::abs(width - length(yAxis(map))) <= kRounding * width;
}

Shared<Path> outlineOf(const Content& content) {
    return match(
        content, [](const Group&) { return Shared<Path>(); }, [](const Text&) { return Shared<Path>(); },
        [](const auto& shape) { return pathOf(shape); });
}

Content mapped(const Content& shape, const Transform& map) {
    return match(
        shape, [&](const Group&) { return shape; }, [&](const Text&) { return shape; },
        [&](const auto& kind) { return mappedShape(kind, map); });
}

Gradient mapped(Gradient gradient, const Transform& map, const Rect& before, const Rect& after) {
    const Point from = pointIn(before, gradient.from);
    const Vec2 along = pointIn(before, gradient.to) - from;
    if (along == Vec2{})
        return gradient;
    Vec2 way = map(along);
    if (gradient.isRadial) {
        const Vec2 across = map(perpendicular(along) * gradient.aspect);
        const Transform frame{way.x, way.y, across.x, across.y, 0, 0};
        const Transform axes = squared(frame);
        way = xAxis(axes);
        gradient.aspect = length(yAxis(axes)) / length(way);
        gradient.focus = inverseOf(axes)(frame(gradient.focus));
    } else {
        // The lines of one colour are what is mapped, and the way runs at right angles to them.
        const Vec2 normal = normalized(perpendicular(map(perpendicular(along))));
        way = normal * dot(way, normal);
    }
    gradient.from = fractionsIn(after, map(from), gradient.from);
    gradient.to = fractionsIn(after, map(from) + way, gradient.to);
    return gradient;
}

} // namespace burin
