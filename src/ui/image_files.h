#pragma once

// Bringing image files into a drawing. Whatever goes wrong is told through the editor.

#include "editor/editor.h"

namespace burin {

class Canvas;

std::optional<Shared<ImageFile>> loadImage(Editor& editor, const QString& path);

/// Adds each file that can be read as a rectangle about `center`, shrunk and moved so as not to overhang the page,
/// and selects them. It is one undo step.
void placeImages(Editor& editor, const QStringList& paths, Point center);

/// Asks for a file, and places it in the middle of what the canvas shows of the page.
void chooseAndPlaceImage(Editor& editor, Canvas& canvas, const QString& folder);

/// From now on, files that are dropped on the canvas are placed there.
void acceptImageDrops(Editor& editor, Canvas& canvas);

} // namespace burin
