#pragma once

// A frame is drawn in bands; a band is eight strips; a strip is a row of tiles of 4 × 4 pixels.

#include <array>
#include <bit>
#include <cstdint>

namespace burin::raster {

constexpr int kStrips = 8;
constexpr int kBandHeight = 4 * kStrips;

/// Some pixels of a tile. Pixel 4 * column + row is that bit here, and that lane in a tile's vectors.
using PixelMask = std::uint16_t;
constexpr PixelMask kAllPixels = 0xffff;

/// One value for each pixel of a tile.
template <class T>
struct alignas(16 * sizeof(T)) PerPixel : std::array<T, 16> {};

/// How many of `pixels` come before `pixel`.
inline std::uint32_t rank(PixelMask pixels, std::uint32_t pixel) {
    return std::popcount(pixels & ((1u << pixel) - 1));
}

/// The bits of word `word`, in a row of bits, that lie from `first` to `last`.
inline std::uint64_t bitsBetween(int word, int first, int last) {
    const int below = first - word * 64;
    const int above = word * 64 + 63 - last;
    return (~0ull << (below > 0 ? below : 0)) & (~0ull >> (above > 0 ? above : 0));
}

/// Calls `use(word, bits)` for each word that holds some of the bits from `first` to `last`.
void forEachWord(int first, int last, auto&& use) {
    for (int word = first >> 6; word <= last >> 6; ++word)
        use(word, bitsBetween(word, first, last));
}

} // namespace burin::raster
