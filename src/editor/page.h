#pragma once

#include "base/message.h"
#include "editor/editor.h"

namespace burin {

/// A usual size of page, upright if it is paper.
struct PagePreset {
    Phrase label;
    Vec2 size; ///< In px.

    /// Either way round.
    bool fits(const Page& page) const;
};

std::span<const PagePreset> pagePresets();

/// The grid's spacing becomes the nearest length that is round in the new units.
[[nodiscard]] Document withUnits(Document document, Units units);

/// Makes the page just hold the ink of the selection, or else of the drawing, and moves everything so that it does.
/// It moves by whole pixels, so what was sharp stays so.
void fitPageToDrawing(Editor& editor);

} // namespace burin
