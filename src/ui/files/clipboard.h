#pragma once

#include "editor/editor.h"

namespace burin {

class Canvas;

/// Objects travel under this type, as the bytes of a .burin file.
constexpr auto kDrawingMimeType = "application/x-burin";

/// Offers the selection in that form, and as SVG and PNG. Returns whether it could; if not, the user is told why.
bool copySelection(Editor& editor);
void cutSelection(Editor& editor);

/// Takes objects, SVG, files or a bitmap.
void paste(Editor& editor, Canvas& canvas);

/// The objects on the clipboard, with new ids. Where that is no drawing, the user is told.
std::optional<Document> copiedDrawing(Editor& editor);

} // namespace burin
