#pragma once

// Outlines that lie beside a path. Lines and circular arcs come out as such. The rest is fitted with cubics, to
// within the lesser of 0.02% of the size and 2% of the distance from the path.

#include "geometry/booleans.h"
#include "geometry/stroke_style.h"

namespace burin {

/// Whether they are past the limit for an outline.
bool hasTooManyDashes(const Path& path, const Dash& dash);

/// The region that a stroke along `region`'s path covers, with its dashes, pen, arrowheads and alignment. A
/// hairline is taken as 1 wide, and too many dashes as none.
Path strokeOutline(const Region& region, StrokeStyle style);

/// The region, grown by `distance`, or shrunk where that is negative.
Path grown(const Region& region, double distance, Join join);

/// What runs beside one open subpath, on its left where `distance` is positive. Loops that come nearer are cut off.
Path parallelTo(const Path& path, double distance, Join join);

} // namespace burin
