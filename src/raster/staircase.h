#pragma once

#include "geometry/polygons.h"

namespace burin::raster {

/// Replaces `stairs` by an outline along the borders of pixels, which winds round each pixel of `area` as `outline`
/// does round its centre. A centre on an edge belongs to the region right of it, or below it, so two outlines that
/// share an edge neither overlap nor leave a gap.
void staircaseOf(const Polygons& outline, const PixelRect& area, Polygons& stairs);

} // namespace burin::raster
