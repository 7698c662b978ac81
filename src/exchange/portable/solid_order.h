#pragma once

#include "exchange/portable/solid_view.h"

#include <optional>

namespace burin::portability {

struct OrderedFace {
    std::size_t face = 0;
    std::vector<Convex> cuts; ///< Where it must not be painted, since an earlier face is in front.
};

/// The faces that are painted, layer by layer and from back to front. Only those that cross, overlap in a cycle or
/// lie behind an earlier layer are cut.
///
/// Nothing where translucent faces have no right order, or the faces' boxes overlap so often that it would take
/// long.
std::optional<std::vector<OrderedFace>> paintingOrderOf(const SolidView& view);

} // namespace burin::portability
