#pragma once

#include "geometry/segment.h"

#include <vector>

namespace burin::raster {

/// One pixel of a thin line.
struct ChainPixel {
    Point center;
    double error = 0; ///< How far the line passes from it. Negative at a sharp corner, which is never cut.
    double step = 1;  ///< The length of line that it stands for: from 1 along an axis to √2 on a diagonal.
    double share = 0; ///< How far along its segment it lies, from 0 to 1.
    std::size_t segment = 0;
};

/// The pixels of one subpath, in order: a line one pixel thick, whose pixels touch at sides or corners.
///
/// They are those of Bresenham's lines, drawn from the upper end, and of midpoint circles and ellipses, less any
/// that doubles a corner. They are the same from either end. Outside `visible` the chain leaps, but stays outside,
/// so its cost follows what is in sight. A closed subpath includes the segment that closes it.
void chainOf(std::span<const Segment> subpath, bool isClosed, const Rect& visible, std::vector<ChainPixel>& chain);

} // namespace burin::raster
