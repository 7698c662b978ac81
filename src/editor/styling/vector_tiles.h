#pragma once

#include "editor/editor.h"

namespace burin {

/// Makes a tile of a copy of the selection, which becomes the editor's newest. Tells the user how it went.
void makeTile(Editor& editor);

/// The newest tile, and then those that the drawing uses. No two have the same motif.
std::vector<VectorTile> offeredTiles(const Editor& editor);

/// Whether the drawing could be saved with `paint` on the selection, or on a new object. If not, tells the user.
bool requireRoomFor(Editor& editor, const Paint& paint);

} // namespace burin
