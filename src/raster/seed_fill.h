#pragma once

#include "raster/pixel_set.h"

namespace burin::raster {

struct SeedRule {
    std::optional<Pixel> boundary; ///< The fill spreads up to this colour; without one, over the seed's own.
    int tolerance = 0;             ///< Two colours are alike where no channel differs by more, from 0 to 255.
    bool crossesCorners = false;   ///< A pixel has eight neighbours rather than four.
};

/// The pixels that a fill reaches from (x, y), which lies in `picture`. None where that has the boundary's colour.
/// It reads only the rows that it reaches and their neighbours.
PixelSet seedFill(const Pixel* picture, int width, int height, int x, int y, const SeedRule& rule);

} // namespace burin::raster
