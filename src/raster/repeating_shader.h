#pragma once

#include "raster/shader.h"

namespace burin::raster {

/// For a shader whose pixels repeat every `period`: one that only copies them, where that is a few whole pixels.
/// Otherwise `shader` itself.
std::unique_ptr<Shader> repeated(std::unique_ptr<Shader> shader, Vec2 period);

} // namespace burin::raster
