#pragma once

#include "document/document.h"

namespace burin::scene {

/// The box on the page that `object` bounces by. It holds its ink, with room for every solid in it to spin right
/// round, but not the members that travel off by themselves. Null where there is no ink.
Rect bouncingBox(const Placed& object, Units units);

} // namespace burin::scene
