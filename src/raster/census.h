#pragma once

#include "raster/pixel_map.h"

#include <span>

namespace burin::raster {

/// Someone else's picture, to be read.
struct PixelRows {
    const Pixel* data = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0; ///< In pixels.

    std::span<const Pixel> row(int y) const { return {data + y * stride, static_cast<std::size_t>(width)}; }
};

/// Calls `visit(pixel, start, length)` for each stretch of equal pixels.
template <class Visit>
void forEachRun(std::span<const Pixel> row, Visit visit) {
    const Pixel* const pixels = row.data();
    const auto width = static_cast<int>(row.size());
    for (int start = 0, end = 0; start < width; start = end) {
        while (end < width && pixels[end] == pixels[start])
            ++end;
        visit(pixels[start], start, end - start);
    }
}

/// Evenly spread and without pattern, but the same for the same `seed`.
constexpr std::uint32_t scrambled(std::uint64_t seed) {
    constexpr std::uint64_t kOdd = 0x9e3779b97f4a7c15U;
    seed = (seed + 1) * kOdd;
    return static_cast<std::uint32_t>((seed ^ seed >> 29) * kOdd >> 32);
}

/// The colours of a picture, and how often each occurs.
struct Census {
    PixelMap counts;
    bool isSample = false; ///< There are too many to count, as in a photograph.
    int leastAlpha = 255;  ///< Of the whole picture.
};

Census takeCensus(const PixelRows& picture);

} // namespace burin::raster
