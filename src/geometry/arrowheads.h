#pragma once

#include "geometry/path.h"
#include "geometry/stroke_style.h"

namespace burin {

/// The length of a triangle of this size, on a stroke of `width`.
double lengthOf(const Arrowhead& head, double width);

struct Arrow {
    Path shaft; ///< To be stroked. It stops where no cap can show through or past a head.
    Path heads; ///< To be filled by the non-zero rule. They are wound as a stroke's outline is.
};

/// Puts the style's heads on the start of the first subpath and the end of the last, where those are open. Each
/// points along the chord that it covers, so that a curve enters it in the middle.
Arrow withArrowheads(const Path& path, const StrokeStyle& style);

} // namespace burin
