#pragma once

// Stage 6: fragments are blended in each sample, and a pixel is the mean of its samples.

#include "mesh/block.h"

namespace burin::mesh {

using BlockPixels = std::array<Pixel, kBlockPixels>;

/// The first `opaque` of the block's fragments do not overlap. This uses up its buffer.
BlockPixels blend(const SampleGrid& grid, std::size_t opaque, Block& block);

} // namespace burin::mesh
