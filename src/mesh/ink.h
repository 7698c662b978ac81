#pragma once

// Stage 4 for edges and points: DDA lines that carry their depth, and show where the faces do not hide them.

#include "mesh/block.h"

namespace burin::mesh {

/// Some ink, as it is drawn in one picture.
struct Nib {
    double radius = 0; ///< In pixels.
    Pixel color = 0;
};

Nib nibOf(const Ink& ink, const Setting& setting);

/// The fragments of ink in a block, in the order of their bodies. Those of one body do not overlap.
struct InkFragments {
    std::vector<Fragment> rear;
    std::vector<Fragment> front;
};

/// `lines` are in the order of their bodies, and the block's opaque facets are in its buffer.
InkFragments rasterizeInk(const Setting& setting, std::span<const PlacedBody> bodies,
                          std::span<const InkLine* const> lines, const Block& block);

} // namespace burin::mesh
