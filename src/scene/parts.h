#pragma once

// Points and dimensions, as the paths and text that they are drawn with.

#include "document/node.h"
#include "document/units.h"

namespace burin::scene {

struct Part {
    std::variant<Shared<Path>, Text> content;
    Shared<Style> style;
    Transform transform; ///< Of a text: to the coordinates of the node that it is a part of.
};

/// Back to front, and without the node's opacity and effects. Empty unless it is a point or a dimension.
std::vector<Part> partsOf(const Node& node, Units units);

/// A node with the same id that looks the same: a point becomes a path, and a dimension a group of paths and a
/// text. Within a group, each of them does. Any other node is as it was.
[[nodiscard]] Node decomposed(Node node, Units units);

} // namespace burin::scene
