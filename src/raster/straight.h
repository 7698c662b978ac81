#pragma once

#include "base/color.h"

#include <algorithm>

namespace burin::raster {

/// The nearest colour with straight alpha. Premultiplying it gives `pixel` back.
constexpr Color straight(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    if (alpha == 255 || alpha == 0)
        return Color::fromArgb(pixel);
    const auto channel = [&](int shift) {
        return std::min(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255U) << shift;
    };
    return Color::fromArgb(alpha << 24 | channel(16) | channel(8) | channel(0));
}

} // namespace burin::raster
