#pragma once

#include "editor/editor.h"

namespace burin {

enum class Restacking : std::uint8_t { Raise, Lower, ToFront, ToBack };

/// Each selected object stays in its own layer or group, and they keep their order among themselves. A step takes
/// them past the next object that the selection overlaps, or else past the very next.
void restackSelection(Editor& editor, Restacking how);

} // namespace burin
