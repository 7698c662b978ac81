#pragma once

#include "geometry/stroke_style.h"
#include "raster/pixel_chain.h"

namespace burin::raster {

/// Removes from the chain of `subpath` the pixels that lie in gaps. `dash` has a period, in pixels.
///
/// Lengths are measured along the line, so a dash has fewer pixels on a diagonal. No dash is lost. Where the chain
/// `isWhole`, with no leaps, each dash and gap is rounded on its own, so that all of one slope are alike.
void maskDashes(std::vector<ChainPixel>& chain, std::span<const Segment> subpath, bool isClosed, const Dash& dash,
                bool isWhole);

} // namespace burin::raster
