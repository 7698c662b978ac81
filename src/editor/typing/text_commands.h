#pragma once

// What the Text menu does.

#include "editor/editor.h"

namespace burin {

/// Whether the selection is one text and one shape.
bool canPutOnPath(const Editor& editor);

/// The text gets a copy of the shape's path, and runs along it the right way up: round the top of a closed one.
void putOnPath(Editor& editor);

// These reach into groups.
void takeOffPath(Editor& editor);
/// A text becomes a path, or a group of them where it has several paints. It looks the same.
void convertToOutlines(Editor& editor);

/// Does that to one text, unless it has no ink.
void makeOutlines(Node& node);

} // namespace burin
