#pragma once

#include "raster/pixel_map.h"

namespace burin::raster {

/// At most `count` colours that stand for `pixels`, which are counted and not clear, from dark to light. They are
/// those very colours where there are no more. A colour that is most of what it stands for is kept exactly.
std::vector<Color> bestColors(const PixelMap& pixels, int count);

} // namespace burin::raster
