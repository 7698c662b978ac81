#pragma once

// What the three passes hand to each other while they draw one band.

#include "raster/frame.h"
#include "raster/scratch.h"

namespace burin::raster {

/// One mark in one tile that its edges cross.
struct Piece {
    std::uint32_t tile = 0;
    std::uint32_t mark = 0;
    PixelMask partial = 0; ///< Visible, and not known to be wholly in or out.
    PixelMask tangled = 0; ///< Of those, the ones whose area may be wrong, because two chains touch them.
    PixelMask uniform = 0; ///< Visible pixels that the mark dims all over, where that matters to a group.
};

/// One edge in one piece.
struct Link {
    const Edge* edge = nullptr;
    std::uint32_t piece = 0;
    PixelMask touches = 0;
};

/// Tiles that a mark covers wholly: some bits of one word of a set that has a bit for each tile.
struct Solid {
    std::uint64_t tiles = 0;
    std::uint32_t word = 0;
};

/// One step of the band. Its pieces, links and solids end where those of the next begin.
struct Run {
    enum class Kind : std::uint8_t {
        Mark,
        Enter, ///< A group. Its pieces and solids are those of its clip.
        Leave,
    };

    Kind kind = Kind::Mark;
    std::uint32_t index = 0; ///< Of the mark or the group.
    std::uint32_t piece = 0;
    std::uint32_t link = 0;
    std::uint32_t solid = 0;
    std::span<const Imprint> imprints;
};

/// Tiles, inclusive.
struct TileRange {
    int left, right, top, bottom;
};

struct BinnedPart {
    const Part* part = nullptr;
    const Bins::Bin* bin = nullptr;
    std::uint32_t mark = 0;
};

struct Band {
    const Frame* frame = nullptr;
    int top = 0;        ///< In pixels.
    int strideBits = 6; ///< A tile's index is its strip shifted left by this, plus its column.

    std::vector<BinnedPart> parts;     ///< Front to back.
    std::vector<Run> runs;             ///< Front to back, and one more that ends the last.
    Scratch<Piece> pieces;             ///< Piece 0 means none.
    Scratch<PerPixel<float>> windings; ///< The mean winding of each piece's pixels. All zero between bands.
    Scratch<Link> links;
    Scratch<Solid> solids;
    std::vector<PixelMask> conflicts; ///< For each tile, the pixels that two visible marks partly cover.

    int stride() const { return 1 << strideBits; }
    std::pair<int, int> placeOf(std::uint32_t tile) const { return {tile & (stride() - 1), tile >> strideBits}; }
    TileOrigin originOf(std::uint32_t tile) const {
        const auto [column, strip] = placeOf(tile);
        return {column * 4, top + strip * 4};
    }
    int tileCount() const { return kStrips * stride(); }

    /// The tiles of this band that `pixels` touches within the damage. There may be none.
    TileRange tilesOf(const PixelRect& pixels) const {
        const PixelRect& damage = frame->damage;
        const auto last = [](int end) { return (end - 1) >> 2; };
        return {std::max(pixels.left, damage.left) >> 2, last(std::min(pixels.right, damage.right)),
                (std::max({pixels.top, damage.top, top}) - top) >> 2,
                last(std::min({pixels.bottom, damage.bottom, top + kBandHeight}) - top)};
    }

    /// Calls `use(firstTile, count)` for each strip's share of those tiles.
    void forEachStrip(const PixelRect& pixels, auto&& use) const {
        const TileRange range = tilesOf(pixels);
        for (int strip = range.top; strip <= range.bottom && range.left <= range.right; ++strip)
            use(strip * stride() + range.left, range.right + 1 - range.left);
    }
};

} // namespace burin::raster
