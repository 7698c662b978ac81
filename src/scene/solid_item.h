#pragma once

#include "document/node.h"
#include "document/units.h"
#include "scene/item.h"

namespace burin::scene {

/// The one shape that a node with a solid draws, in its own coordinates and without its opacity and effects.
/// The item's transform moves the origin to the solid's centre.
ItemPtr solidItem(const Node& node, Units units);

} // namespace burin::scene
