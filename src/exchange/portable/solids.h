#pragma once

#include "exchange/vector_page.h"

namespace burin::portability {

/// The scene of `page` with no solid left in it, nor in its masks and tiles.
///
/// One that shows only flat, plain faces, lines and points becomes paths, from back to front. Any other becomes an
/// image at kRasterScale, as does one with too many triangles or with translucent faces that cross.
[[nodiscard]] scene::ItemPtr withoutSolids(const VectorPage& page);

} // namespace burin::portability
