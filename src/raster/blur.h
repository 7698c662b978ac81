#pragma once

#include "base/pixels.h"
#include "geometry/point.h"

#include <optional>

namespace burin::raster {

/// How many deviations a blur reaches.
constexpr double kBlurReach = 3;

struct BlurPass {
    Vec2 deviation;            ///< In pixels. The time taken grows with it, so shrink the picture to keep it small.
    bool isLinear = false;     ///< Mixes light, rather than sRGB values.
    std::optional<Color> tint; ///< Replaces every colour, as in a shadow.
};

/// Writes rows `top` up to `bottom` of `target`, as those of `source` with a Gaussian blur. Both have one size.
void blur(const Pixmap& source, const BlurPass& pass, Pixmap& target, int top, int bottom);

} // namespace burin::raster
