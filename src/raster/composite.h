#pragma once

#include "raster/band.h"

namespace burin::raster {

/// The working memory of `composite`.
struct CompositeState {
    /// The band's pixels, tile by tile, in one plane or four. Those of a group are all zero while it is not in use.
    struct Surface {
        std::vector<PerPixel<Pixel>> tiles;
        std::vector<std::uint64_t> painted;
        bool isMasked = false; ///< Its mask may have nothing in the band, and then is never applied.
    };

    std::vector<Surface> surfaces; ///< By the depth of the group.
};

/// Where a band's damage goes: its top row is the band's, and its left column the damage's.
struct BandTarget {
    Pixel* data;
    std::ptrdiff_t stride;
};

/// Pass 3, back to front: paints the runs, in premultiplied sRGB or in linear light.
void composite(Band& band, CompositeState& state, BandTarget target);

} // namespace burin::raster
