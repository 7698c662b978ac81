#pragma once

#include "editor/editor.h"

namespace burin {

/// Groups the selection, and clips it to the outline of its frontmost object, which goes. Where that has no
/// inside, the user is told.
void clipToShape(Editor& editor);

/// Takes the clip and the mask off each of the outermost groups within the selection that have either. With nothing
/// selected, it looks within the current layer. Where there is none, the user is told. Each clip comes back as a
/// thin outline in front of its group, or on top of its layer.
void releaseClips(Editor& editor);

} // namespace burin
