#pragma once

#include "raster/band.h"

namespace burin::raster {

/// The working memory of `composite`.
struct CompositeState {
    /// The band's pixels, tile by tile. Those of a group are all zero while it is not in use.
    struct Surface {
        std::vector<PerPixel<Pixel>> tiles;
        std::vector<std::uint64_t> painted;
        bool isMasked = false; ///< Its mask may have nothing in the band, and then is never applied.
    };

    std::vector<Surface> surfaces; ///< By the depth of the group.
};

/// Pass 3, back to front: paints the runs in premultiplied sRGB, and writes the band's damage to the target.
void composite(Band& band, CompositeState& state);

} // namespace burin::raster
