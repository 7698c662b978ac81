#pragma once

#include "base/antialiasing.h"
#include "base/pixels.h"

#include <span>

namespace burin::raster {

/// How a finer picture is weighted into pixels.
struct Filter {
    int across = 1; ///< Fine pixels to a pixel.
    int down = 1;
    int margin = 0; ///< Fine pixels that count beyond the pixel, on every side.
    /// Row by row, over the pixel and its margin. They add up to 1. With none, there is no finer picture.
    std::vector<float> weights;
    bool isSampled = false;  ///< Each fine pixel is a point, which is in a shape or out of it.
    bool hasStripes = false; ///< Red is taken one fine pixel to the left, and blue one to the right.

    int sideMargin() const { return margin + (hasStripes ? 1 : 0); }
};

Filter filterOf(Smoothing smoothing);

/// Makes one row of pixels from the fine `rows` under its weights. Each begins a side margin before the first
/// pixel, and may be read for 16 fine pixels past the margin after the last.
void filterRow(const Filter& filter, bool isLinear, std::span<const Pixel* const> rows, std::span<Pixel> out,
               std::vector<std::int32_t>& scratch);

} // namespace burin::raster
