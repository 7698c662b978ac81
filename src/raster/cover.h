#pragma once

#include "raster/band.h"

namespace burin::raster {

/// The working memory of `cover`.
struct CoverState {
    /// What the current mark has left in a tile. All zero between marks.
    struct alignas(32) Cell {
        std::array<float, 4> carry; ///< For each row, added to the winding of all the tiles to the right.
        std::uint32_t piece;
        std::uint32_t chain;
        PixelMask anyChain, earlierChains, tangled;
    };

    /// What the marks in front hide. A group starts from a copy, and gives the original back.
    struct Hiding {
        std::vector<float> light;        ///< For each tile, no less than the share of light that gets through.
        std::vector<PixelMask> opaque;   ///< For each tile.
        std::vector<std::uint64_t> open; ///< The tiles that can still be seen.
    };

    std::vector<Cell> cells;
    std::vector<std::uint64_t> touched; ///< The tiles that the current mark's edges cross.
    std::vector<PixelMask> partial;     ///< For each tile, the pixels that a visible mark partly covers.
    std::vector<std::uint64_t> hasPartial;
    Hiding hiding;
    Hiding saved; ///< Stacks.
};

/// Pass 1, front to back: finds each visible mark's area in each tile, and the pixels where area is not enough.
void cover(Band& band, CoverState& state);

} // namespace burin::raster
