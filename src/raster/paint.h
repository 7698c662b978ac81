#pragma once

#include "base/color.h"

#include <variant>

namespace burin::raster {

/// A colour for every point of the plane.
using Paint = std::variant<Color>;

} // namespace burin::raster
