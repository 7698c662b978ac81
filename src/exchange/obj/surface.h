#pragma once

#include "exchange/obj/mtl.h"

#include <span>

namespace burin::obj {

/// The surface as a model keeps it: centred on the origin, 2 along its longest side, and without the vertices that
/// no face uses. `mappings` has one for each material. Where faces are in several smoothing groups, the corners
/// without a normal take that of their group.
///
/// Throws a Refusal where no face has any area.
Polyhedron finishedSurface(Geometry geometry, std::span<const Mapping> mappings);

/// Half the sides of the box about the origin that holds `points`.
Vec3 reachOf(std::span<const Float3> points);

} // namespace burin::obj
