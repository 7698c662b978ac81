#pragma once

// The angles of arcs, for the tools, handles and fields that set them.

#include "geometry/arc.h"

namespace burin {

/// Without the last digits, which trigonometry disturbs.
inline Angle tidied(Angle angle) { return {std::round(angle.degrees * 1e10) / 1e10 + 0.0}; }

/// The angle, as `arc` counts it, at which its ellipse lies in the direction of `point`.
inline Angle angleOn(const Arc& arc, Point point) {
    const Vec2 upright = Transform::rotation(-arc.tilt)(point - arc.center);
    return tidied(angleOf({upright.x * arc.radii.y, upright.y * arc.radii.x}));
}

/// The sweep that ends where `turn` does, and runs the way of `model`. It is a whole turn rather than none.
inline Angle sweepLike(Angle model, Angle turn) {
    const double way = model.degrees < 0 ? -1 : 1;
    const double rest = tidied({std::remainder(turn.degrees * way, 360)}).degrees;
    return {way * (rest > 0 ? rest : rest + 360)};
}

/// What a sweep from `start` about the origin becomes under `map`.
inline Angle mappedSweep(const Transform& map, Angle start, Angle sweep) {
    const double alike = map.determinant() < 0 ? -sweep.degrees : sweep.degrees;
    const Angle turn = angleOf(map(direction(start + sweep))) - angleOf(map(direction(start)));
    return tidied({alike + std::remainder(turn.degrees - alike, 360)});
}

} // namespace burin
