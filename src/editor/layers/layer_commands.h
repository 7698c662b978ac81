#pragma once

// What the Layer menu and the layers panel do. Each has the tool finish, and is one undo step.
//
// A lock keeps what lies within it from being moved, removed or merged, and takes nothing new. The user is told so.

#include "editor/layers/picking.h"

namespace burin {

/// Deselects, so that renaming or deleting next acts on the new layer.
void addAndPickLayer(Picking& picking);

// On the picked layers.
void duplicateLayers(Picking& picking);
void mergeLayers(Picking& picking);
/// The only layer stays.
void removeLayers(Picking& picking);
void stepLayers(Picking& picking, bool forward);
void selectWithinLayers(Picking& picking);

/// Removes the picked objects, or else the picked layers.
void removePicked(Picking& picking);
/// Puts them at `index` among the children that `parent` has now. Objects keep their places on the page.
void movePicked(Picking& picking, NodeId parent, std::size_t index);

/// Puts the selection on top of that layer, or of a new one where it is zero.
void moveToLayer(Editor& editor, NodeId layer);
/// To the next editable layer in front of the selection's frontmost, or behind its backmost.
void moveToNextLayer(Editor& editor, bool forward);

// On layers or on objects, which stay picked if they were. Each hides or locks them, unless all are so already.
void toggleVisible(Picking& picking, const Selection& ids);
void toggleLocked(Picking& picking, const Selection& ids);

} // namespace burin
