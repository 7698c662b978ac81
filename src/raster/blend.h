#pragma once

#include "base/blend_mode.h"
#include "base/color.h"
#include "raster/tiles.h"

namespace burin::raster {

// Each works on those of 64 consecutive tiles whose bits are set in `tiles`.

/// Lays `source`, faded by `opacity`, on `target`.
void blend(BlendMode mode, int opacity, const PerPixel<Pixel>* source, PerPixel<Pixel>* target,
           std::uint64_t tiles);

/// Fades `target` by `mask`.
void applyMask(MaskMode mode, const PerPixel<Pixel>* mask, PerPixel<Pixel>* target, std::uint64_t tiles);

} // namespace burin::raster
