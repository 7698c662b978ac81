#pragma once

// The arithmetic of turning a solid.

#include "document/solid.h"

namespace burin {

/// The turn that does what `rotation` does, with its pitch within 90° of level.
Turn turnOf(const Transform3& rotation);

/// What undoes `rotation`.
Transform3 transposed(const Transform3& rotation);

/// How the viewer sees it turned: by its own turn, and then by that of an isometric view.
Transform3 attitudeOf(const Solid& solid);

/// How much its projection enlarges it.
double enlargementOf(const Solid& solid);

/// An isometric view starts with no turn, which gives the standard picture. Any other keeps the side that shows.
void setProjection(Solid& solid, Projection projection);

/// Turned so that its near side goes the way of `push`, which is in degrees, and is rightwards and down in the
/// solid's own coordinates. Upright edges stay upright. An angle that changes becomes a multiple of `step`.
Turn pushed(Turn turn, Vec2 push, Angle step);

/// Rolled clockwise, to a multiple of `step`.
Turn rolled(Turn turn, Angle by, Angle step);

} // namespace burin
