#include "editor/aiming/aim.h"

namespace burin {

Point Aim::point(const Pointer& pointer, const Selection&) { return pointer.rounded(); }

Point Aim::from(Point anchor, const Pointer& pointer, const Selection& ignored, Angle step) {
    const Point free = point(pointer, ignored);
    if (!pointer.constrains())
        return free;
    const Vec2 along = direction(step * std::round(angleOf(free - anchor).degrees / step.degrees));
    return anchor + along * dot(free - anchor, along);
}

Point Aim::corner(Point anchor, const Pointer& pointer, const Selection& ignored) {
    const Point free = point(pointer, ignored);
    const Vec2 size = free - anchor;
    const double side = std::max(std::abs(size.x), std::abs(size.y));
    return pointer.constrains() ? anchor + Vec2{std::copysign(side, size.x), std::copysign(side, size.y)} : free;
}

Vec2 Aim::move(Point grab, const Pointer& pointer, const Selection& moved) {
    const Point anchor = Pointer{grab, {}, pointer.pixel}.rounded();
    return from(anchor, pointer, moved, {45}) - anchor;
}

} // namespace burin
