#pragma once

// A fragment is one mark in one pixel that needs more than its area.
//
// The pixel is crossed by 64 evenly spaced lines. Each chain of edges is found on each line, to 1/255 of a pixel.
// That gives the true coverage where chains tangle. One sample on each line gives the fragment's shape.

#include "raster/band.h"

namespace burin::raster {

constexpr int kSamples = 64;

/// One value for each line or sample of a pixel, from top to bottom.
template <class T>
struct alignas(64) PerSample : std::array<T, kSamples> {};

/// Fragments of consecutive pieces, which are few enough to stay in the cache.
struct Fragments {
    /// A piece's fragments, in the order of their pixels.
    struct Owner {
        std::uint32_t first;
        PixelMask pixels;
    };

    /// A link, made ready for the pixels of its tile.
    struct Cut {
        std::array<std::int16_t, 16> middle;   ///< For each pixel, where the edge meets its middle line.
        std::array<std::int8_t, 4> first, end; ///< For each row, the lines that the edge spans.
        std::array<std::uint8_t, 4> above,
            below; ///< For each column, whether that end of the edge is not to its left.
        Owner owner;
        std::uint32_t chain;
        std::int16_t slope;
    };

    /// One chain in one fragment.
    struct Chain {
        std::uint32_t id;
        std::uint32_t previous; ///< In the same fragment. Chain 0 means none.
    };

    std::uint32_t firstPiece = 0;
    Scratch<Owner> owners;         ///< From `firstPiece` on.
    Scratch<std::uint64_t> inside; ///< For each fragment, the samples that its mark covers.

    // Working memory. A pixel's id is 16 times the index of its piece or cut, plus its place in the tile.
    Scratch<std::uint32_t> pixelIds, cutPixelIds, keptLinks, lastChains;
    Scratch<Cut> cuts;
    Scratch<Chain> chains;
    Scratch<PerSample<std::uint8_t>> crossings; ///< For each chain, from 0 at the pixel's left side to 255.

    std::uint32_t indexOf(std::uint32_t piece, std::uint32_t pixel) const {
        const Owner owner = owners[piece - firstPiece];
        return owner.first + rank(owner.pixels, pixel);
    }
};

/// Finds the fragments of the runs from `first` up to `end`, and replaces each one's winding by its true coverage.
void findFragments(Band& band, const Run& first, const Run& end, Fragments& fragments);

} // namespace burin::raster
