#pragma once

#include "raster/frame.h"

namespace burin::raster {

/// Those of 64 consecutive tiles whose bits are set, on the surfaces of a group and of what it lies in.
struct Overlay {
    std::uint64_t tiles;
    const PerPixel<Pixel>* source;
    PerPixel<Pixel>* target;
    const PerPixel<Pixel>* shape; ///< Of the source, where the group has one.
    bool isLinear;
    std::ptrdiff_t plane; ///< Pixels from one channel of light to the next.
};

/// Lays the source on the target, with the group's blend mode and opacity.
void blend(const Group& group, const Overlay& overlay);

/// Fades the target by the source.
void applyMask(MaskMode mode, const Overlay& overlay);

} // namespace burin::raster
