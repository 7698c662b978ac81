#pragma once

// What a node whose style has changed can keep of `previous`, which is the item that it had, or null.

#include "document/node.h"
#include "scene/item.h"

namespace burin::scene {

/// The path of a node that is one shape, or null where that may have changed.
const Shared<Path>* keptPath(const Node& node, const Item* previous);

/// The items of a text that has only gone from one flat colour to another, or else none.
std::vector<ItemPtr> recoloredText(const Node& node, const Item* previous);

} // namespace burin::scene
