#pragma once

// Set operations on polygons. This is the only code that calls Clipper.

#include "geometry/polygons.h"

namespace burin {

enum class SetOperation : std::uint8_t {
    Union,
    Difference, ///< The first without all the others.
    Intersection,
    Exclusion, ///< What an odd number of them cover.
};

struct FilledPolygons {
    Polygons polygons;
    FillRule rule = FillRule::NonZero;
};

/// The contours neither cross nor overlap, and holes run anticlockwise, so either rule fills them. There are none
/// where a point is not finite.
Polygons clipped(SetOperation operation, std::span<const FilledPolygons> operands);

/// How far that may move an edge of operands within `bounds`: about a millionth of a millionth of their reach from
/// the origin.
double clippingError(const Rect& bounds);

} // namespace burin
