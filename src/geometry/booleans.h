#pragma once

#include "geometry/clipping.h"

namespace burin {

/// What a path fills.
struct Region {
    Path path;
    FillRule rule = FillRule::NonZero;
};

/// Exact pieces of the operands' own lines, arcs and curves. They do not cross, so either rule fills them.
///
/// An overlap that is thinner than about 10⁻⁴ of the curves that bound it counts as a touch.
Path combined(SetOperation operation, std::span<const Region> operands);

} // namespace burin
