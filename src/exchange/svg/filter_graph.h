#pragma once

// Works out what a filter does, as long as that is to stack blurred, shifted and tinted copies of its source.
// Every usual way to spell a blur or a drop shadow is of that kind.

#include "exchange/svg/context.h"

namespace burin::svg {

constexpr Phrase kOtherFilter = phrase("Svg", "a filter that is neither a blur nor a drop shadow was ignored");

struct SourceCopy {
    std::optional<Color> tint; ///< Then only the source's alpha counts.
    Vec2 deviation;
    Vec2 offset;
    bool isLinear = false; ///< Whether it was blurred in linear light.
};

using CopyStack = std::vector<SourceCopy>; ///< Back to front.

/// With a warning, nothing where the filter does anything else. `unit` is the size of its primitives' unit.
std::optional<CopyStack> evaluate(const Instance& filter, Vec2 unit);

} // namespace burin::svg
