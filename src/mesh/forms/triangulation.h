#pragma once

#include "geometry/point.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace burin::mesh {

using Triple = std::array<std::uint32_t, 3>;

/// Triangles that cover what `ring` encloses by the even-odd rule, as indexes into it, in n log n time. Each turns
/// from +x towards +y. The points must be finite.
///
/// A side that is walked twice does not count, so holes and islands can be tied to the ring by any bridges at all.
/// Sides may touch, to within the rounding of a float. Where they cross, the cover is only rough.
std::vector<Triple> triangulated(std::span<const Point> ring);

} // namespace burin::mesh
