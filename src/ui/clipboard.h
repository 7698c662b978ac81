#pragma once

#include "editor/editor.h"

namespace burin {

/// Objects travel under this type, as the bytes of a .burin file.
constexpr auto kDrawingMimeType = "application/x-burin";

/// Returns whether the selection is now on the clipboard. If not, the user is told why.
bool copySelection(Editor& editor);
void cutSelection(Editor& editor);

/// What is on the clipboard, with new ids. Where that is no drawing, the user is told.
std::optional<Document> copiedDrawing(Editor& editor);

} // namespace burin
