#pragma once

// Burin's regions as Cairo's paths. The context's own matrix is always the identity, before and after.

#include "exchange/print/cairo_support.h"

namespace burin::print {

/// Makes the shape's region the current path, and sets the rule to fill it by.
void traceRegion(cairo_t* cairo, const scene::Shape& shape, const Place& place);

/// Paints the shape with the current source, as a real stroke where it can be one.
void fillOrStroke(cairo_t* cairo, const scene::Shape& shape, const Place& place);

/// `place.visible` need only hold what is to be clipped.
void clipTo(cairo_t* cairo, const Clip& clip, const Place& place);

} // namespace burin::print
