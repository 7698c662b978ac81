#pragma once

// Stage 4: which samples a triangle covers, and the depth test. That comes before shading, so that nothing hidden
// is shaded.
//
// Coverage is worked out in whole numbers, and a sample on an edge goes to the triangle to its right or below it.
// So each sample along an edge that two triangles share belongs to exactly one.

#include "mesh/block.h"

namespace burin::mesh {

/// Puts the nearest of the block's facets in each sample of its buffer, and adds a fragment for each smooth surface
/// that then shows in a pixel.
void rasterizeOpaque(const SampleGrid& grid, Block& block);

/// Adds the fragments of the facets from `first` on, where the buffer does not hide them. In each pixel they run
/// from back to front, and otherwise in the facets' order.
void rasterizeTranslucent(const SampleGrid& grid, std::uint32_t first, Block& block);

} // namespace burin::mesh
