#pragma once

#include "scene/item.h"

namespace burin::scene {

/// Whether both are groups, each of whose pixels follows from that pixel of their children in the same way.
bool passAlike(const Item& before, const Item& after);

/// Boxes outside which the two scenes draw the same. Items that they share cost nothing.
std::vector<Rect> damage(const Item& before, const Item& after);

} // namespace burin::scene
