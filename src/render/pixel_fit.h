#pragma once

// Fits glyphs and patterns to whole pixels, for pixel mode.

#include "scene/item.h"

namespace burin {

/// Ink in whole pixels.
struct FittedGlyph {
    Shared<Path> pixels;
    Transform toPixels; ///< Moves by whole pixels, and may mirror or turn by quarters.
};

/// Fits the glyphs of one run, in order. Each may move by a pixel, to keep the gap from the one before.
class GlyphFitter {
public:
    /// The glyph hinted in monochrome, or an underline on whole rows. Nothing where it is too large, or its
    /// baseline follows neither axis. `toPixels` maps its em.
    std::optional<FittedGlyph> fit(const text::Glyph& glyph, const Transform& toPixels);

private:
    double shiftFor(const Rect& exact, const Rect& hinted);

    // Of the last glyph's ink, along its baseline.
    double m_exactEnd = -Rect::kInfinity;
    double m_hintedEnd = 0;
};

/// `toPixels`, changed as little as makes an upright `cell` cover whole pixels, so that all its repeats are alike.
Transform fitted(const Rect& cell, const Transform& toPixels);

} // namespace burin
