#pragma once

#include "scene/parts.h"

namespace burin::scene {

/// The extension lines, the line with its arrowheads, and the label. Heads and label go outside where there is no
/// room between the ends. Once mapped by `toParent`, the label reads from below or from the right, unmirrored.
std::vector<Part> dimensionParts(const Dimension& dimension, const Style& style, const Transform& toParent,
                                 Units units);

} // namespace burin::scene
