#pragma once

#include "editor/editor.h"

namespace burin {

/// Takes the clip and the mask off each of the outermost groups within the selection that have either. With nothing
/// selected, it looks within the current layer. Where there is none, the user is told.
void releaseClips(Editor& editor);

} // namespace burin
