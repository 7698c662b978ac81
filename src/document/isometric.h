#pragma once

#include "document/solid.h"

namespace burin {

/// How a projection turns a solid, after the solid's own turn.
inline Transform3 attitudeOf(Projection projection) {
    const Turn fromCorner{{-45}, Angle::fromRadians(std::atan(std::sqrt(0.5)))};
    return (projection == Projection::Isometric ? fromCorner : Turn{}).transform();
}

/// An isometric picture is enlarged so that lengths along the axes are true.
inline double enlargementOf(Projection projection) {
    return projection == Projection::Isometric ? std::sqrt(1.5) : 1;
}

} // namespace burin
