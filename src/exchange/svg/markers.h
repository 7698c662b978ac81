#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// A copy of its marker for each vertex of `path`. `arcJoints` are the ascending indexes of the points that only
/// part one arc into segments.
std::vector<Node> markersOf(const Instance& shape, const Path& path, std::span<const std::size_t> arcJoints);

} // namespace burin::svg
