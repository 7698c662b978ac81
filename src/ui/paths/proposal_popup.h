#pragma once

// Small panels at the top of the canvas, which preview a command while its distance is typed. Enter applies it;
// Escape or a click elsewhere leaves the drawing as it was.

class QWidget;

namespace burin {

class Editor;

void openOffset(Editor& editor, QWidget& canvas);
void openSimplify(Editor& editor, QWidget& canvas);

} // namespace burin
