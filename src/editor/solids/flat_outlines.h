#pragma once

// The flat outline that a solid is made from, which tools edit while the solid follows.

#include "editor/editor.h"

namespace burin {

/// Whether it is a box, a sphere or the like, of whose content only the bounds count.
bool isPrimitive(const Node& node);

/// Of a shape, a text or a group, in its own coordinates.
Path flatOutlineOf(const Node& node);

/// Shows the outlines of the selected extrusions and revolutions.
void addFlatOutlines(const Editor& editor, Furniture& furniture);

/// The selected solid, if it is alone and `point` lies within the bounds of its outline; or zero.
NodeId flatOutlineAt(const Editor& editor, Point point);

} // namespace burin
