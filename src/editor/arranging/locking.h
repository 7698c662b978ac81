#pragma once
// Putting objects out of reach, and bringing them back. Layers have locks and eyes of their own.

#include "editor/editor.h"

namespace burin {

void lockSelection(Editor& editor);
void hideSelection(Editor& editor);

// These reach into groups and into every layer. They select what they free, or say that there is nothing to.
void unlockAll(Editor& editor);
void showAll(Editor& editor);

} // namespace burin
