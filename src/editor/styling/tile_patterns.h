#pragma once

#include "base/bit_grid.h"
#include "document/choices.h"

namespace burin {

struct TilePattern {
    Choice name;
    BitGrid grid;
};

/// The bitmap tiles that come with Burin.
std::span<const TilePattern> tilePatterns();

/// Null for a grid of the user's own.
const TilePattern* patternOf(const BitGrid& grid);

} // namespace burin
