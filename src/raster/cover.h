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

    /// A tile in the low half, and in the high half the first row of an edge that crosses it.
    using Visit = std::uint64_t;

    /// Tiles within a mark, inclusive.
    struct Span {
        std::uint32_t first, last;
    };

    /// A tile that has a piece of the mark.
    struct alignas(32) Crossed {
        std::array<float, 4> backdrop; ///< The winding to the left of each row.
        std::uint32_t tile, index;
        PixelMask tangled;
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

    // Lists of the current mark.
    Scratch<Visit> visits;
    Scratch<std::uint32_t> tiles;
    Scratch<Span> spans;
    Scratch<Crossed> crossed;
};

/// Pass 1, front to back: finds each visible mark's area in each tile, and the pixels where area is not enough.
void cover(Band& band, CoverState& state);

} // namespace burin::raster
