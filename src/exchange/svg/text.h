#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// One Text where that can look the same. Otherwise a group of several, with paths for the lines that they cannot
/// draw, such as an overline.
std::optional<Node> textNode(const Instance& text);

/// Inkscape's flowed text, as a Text that wraps in the box of its region.
std::optional<Node> flowNode(const Instance& flowRoot);

} // namespace burin::svg
