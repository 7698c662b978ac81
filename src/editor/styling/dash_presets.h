#pragma once

#include "base/message.h"
#include "geometry/stroke_style.h"

#include <span>

namespace burin {

/// A dash pattern that keeps its look at any width and with any cap.
struct DashPreset {
    Phrase label;
    std::span<const double> widths; ///< Ink, gap, ink... as they look, in stroke widths.

    Dash dashFor(const StrokeStyle& stroke) const;
};

/// The first is solid.
std::span<const DashPreset> dashPresets();

/// Null where the stroke's dash is its own.
const DashPreset* presetOf(const StrokeStyle& stroke);

} // namespace burin
