#pragma once

// Keeping edits within the depth of groups that can be saved, limits::kNesting.

#include "editor/editor.h"

namespace burin {

/// How many groups deep the deepest of `nodes` is, counting the motifs of tiles and masks as a file does.
int heightOf(std::span<const NodePtr> nodes);

/// Tells the user that an edit would pass the limit.
void refuseNesting(Editor& editor);

} // namespace burin
