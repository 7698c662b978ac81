#pragma once

// Palettes to and from .gpl files. A failure is shown in the drawing's banner.

#include <QString>

namespace burin {

class DrawingView;

/// Replaces the drawing's palette, and shows it.
void loadPalette(DrawingView& view, const QString& path);

// Each asks for the file.
void chooseAndLoadPalette(DrawingView& view);
void chooseAndSwapColors(DrawingView& view);
void chooseAndSavePalette(DrawingView& view);

/// Brings up the Palette tab.
void showPalette(DrawingView& view);

} // namespace burin
