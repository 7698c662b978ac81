#pragma once

// SVG can put each letter anywhere, and a Text sets its own. This finds few Texts that put them in the same places.

#include "exchange/svg/text_letters.h"

namespace burin::svg {

/// What becomes one Text.
struct Block {
    Letters letters;
    Typesetting typesetting;
    Point origin; ///< In user space.
    Shared<Path> path;
};

/// For content that has been placed. A small move becomes letter spacing or a baseline shift, and evenly spaced
/// lines become paragraphs.
std::vector<Block> blocksOf(const TextContent& content);

} // namespace burin::svg
