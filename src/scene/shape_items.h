#pragma once

#include "document/style.h"
#include "scene/item.h"

namespace burin::scene {

/// The fill and the stroke of `path`, back to front, in the path's coordinates and without the style's opacity.
/// There is always one, so that an object with no paint can still be found.
///
/// The paints are laid out against `frame`, where it is given.
std::vector<ItemPtr> shapeItems(const Shared<Path>& path, const Style& style, const Path* frame = nullptr);

} // namespace burin::scene
