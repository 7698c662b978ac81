#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// A picture becomes a rectangle filled with it, and an SVG file a group. Nothing is fetched from a network.
std::optional<Node> imageNode(const Instance& image);

} // namespace burin::svg
