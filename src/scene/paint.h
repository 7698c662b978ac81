#pragma once

#include "base/color.h"

#include <variant>

namespace burin::raster {

/// A colour for every point of the plane.
using Paint = std::variant<Color>;

inline bool isInvisible(const Paint& paint) { return std::get<Color>(paint).alpha == 0; }

} // namespace burin::raster
