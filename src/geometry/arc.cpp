#include "geometry/arc.h"

namespace burin {
namespace {

Angle sweepBetween(Vec2 from, Vec2 to, bool clockwise) {
    const Angle shortest = angleOf({dot(from, to), cross(from, to)});
    if (clockwise == (shortest.degrees > 0))
        return shortest;
    return shortest + Angle{clockwise ? 360.0 : -360.0};
}

} // namespace

std::optional<Arc> Arc::through(Point from, Point via, Point to) {
    const Vec2 u = via - from;
    const Vec2 v = to - from;
    const double turn = cross(u, v);
    if (std::abs(turn) <= 1e-9 * length(u) * length(v))
        return std::nullopt;
    const Point center = from + perpendicular(u * dot(v, v) - v * dot(u, u)) / (2 * turn);
    const double radius = distance(center, from);
    return Arc{
        center, {radius, radius}, angleOf(from - center), sweepBetween(from - center, to - center, turn > 0)};
}

std::optional<Arc> Arc::between(Point from, Point to, Vec2 radii, Angle tilt, bool large, bool clockwise) {
    Arc arc{.radii = {std::abs(radii.x), std::abs(radii.y)}, .tilt = tilt};
    const auto toCircle = arc.frame().inverse();
    if (!toCircle)
        return std::nullopt;
    Vec2 halfChord = (*toCircle)(to - from) / 2;
    const double reach = length(halfChord);
    if (!std::isnormal(reach))
        return std::nullopt;
    if (reach > 1) {
        arc.radii = arc.radii * reach;
        halfChord = halfChord / reach;
    }
    const double depth = std::sqrt(std::max(0.0, 1 - reach * reach));
    const Vec2 toCenter = normalized(perpendicular(halfChord)) * (large == clockwise ? -depth : depth);
    const Angle small = angleOf({depth, length(halfChord)}) * 2;
    arc.center = midpoint(from, to) + arc.frame()(toCenter);
    arc.start = angleOf(-halfChord - toCenter);
    arc.sweep = (large ? Angle{360} - small : small) * (clockwise ? 1 : -1);
    return arc;
}

Transform Arc::frame() const {
    return Transform::translation(center - Point{}) * Transform::rotation(tilt) *
           Transform::scaling(radii.x, radii.y);
}

} // namespace burin
