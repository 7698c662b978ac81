#pragma once

// Paints for pixel mode, which never mix their colours. `toPixels` maps the paint to the picture, and the frame has
// `fineness` pixels to each of the picture's.

#include "raster/shader.h"

namespace burin::raster {

/// Every line is the same run of pixels, at least one thick, and they lie a whole number of pixels apart.
std::unique_ptr<Shader> makeCrispShader(const Hatch& hatch, const Transform& toPixels, Vec2 fineness);

/// Each pixel takes the texel under its centre.
std::unique_ptr<Shader> makeCrispShader(const Picture& picture, const Transform& toPixels, Vec2 fineness);

} // namespace burin::raster
