#include "editor/solids/turns.h"

#include "document/isometric.h"

#include "editor/aiming/steps.h"
#include "editor/shaping/sweeps.h"

namespace burin {
namespace {

Angle advanced(Angle angle, double degrees, Angle step) {
    if (std::abs(degrees) < 1e-9)
        return angle;
    return {std::remainder(roundedTo(step.degrees, angle.degrees + degrees), 360) + 0.0};
}

Angle bearing(double x, double y) { return tidied(Angle::fromRadians(std::atan2(y, x))); }

} // namespace

Turn turnOf(const Transform3& rotation) {
    const auto& [x, y, z, origin] = rotation;
    const double level = std::hypot(y.x, y.y);
    // Seen from straight above or below, a roll is a yaw.
    if (level < 1e-9)
        return {bearing(x.x, z.x), {std::copysign(90, y.z)}};
    return {bearing(z.z, -x.z), bearing(level, y.z), bearing(y.y, y.x)};
}

Transform3 transposed(const Transform3& rotation) {
    const auto& [x, y, z, origin] = rotation;
    return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
}

Transform3 attitudeOf(const Solid& solid) { return attitudeOf(solid.projection) * solid.turn.transform(); }

double enlargementOf(const Solid& solid) { return enlargementOf(solid.projection); }

void setProjection(Solid& solid, Projection projection) {
    if (projection == solid.projection)
        return;
    if (projection == Projection::Isometric)
        solid.turn = {};
    else if (solid.projection == Projection::Isometric)
        solid.turn = turnOf(attitudeOf(solid));
    solid.projection = projection;
}

Turn pushed(Turn turn, Vec2 push, Angle step) {
    const Vec2 unrolled = Transform::rotation(-turn.roll)(push);
    const bool isUpsideDown = direction(turn.pitch).x < -1e-9;
    turn.yaw = advanced(turn.yaw, isUpsideDown ? -unrolled.x : unrolled.x, step);
    turn.pitch = advanced(turn.pitch, unrolled.y, step);
    return turn;
}

Turn rolled(Turn turn, Angle by, Angle step) {
    turn.roll = advanced(turn.roll, by.degrees, step);
    return turn;
}

} // namespace burin
