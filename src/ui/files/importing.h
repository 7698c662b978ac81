#pragma once

// Bringing images, models and other drawings into a drawing. Each import is one undo step, and selects what it
// adds. Whatever goes wrong or is left out is told through the editor.

#include "editor/editor.h"

class QMimeData;

namespace burin {

class Canvas;

constexpr auto kSvgMimeType = "image/svg+xml";

std::optional<Shared<ImageFile>> loadImage(Editor& editor, const QString& path);

/// Places the file in the middle of what the canvas shows of the page.
void importFile(Editor& editor, Canvas& canvas, const QString& path);

/// The same, for the SVG, the files or the bitmap that another program offers. Returns whether there were any.
bool importOffer(Editor& editor, Canvas& canvas, const QMimeData& offer);

/// From now on, whatever is dropped on the canvas is imported there.
void takeDrops(Editor& editor, Canvas& canvas);

/// The warnings of an import, one a line. They also go to standard error.
QStringList reported(const std::vector<Message>& warnings, const QString& name);

} // namespace burin
