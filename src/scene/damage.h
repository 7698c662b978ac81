#pragma once

#include "scene/item.h"

namespace burin::scene {

/// Boxes outside which the two scenes draw the same. Items that they share cost nothing.
std::vector<Rect> damage(const Item& before, const Item& after);

} // namespace burin::scene
