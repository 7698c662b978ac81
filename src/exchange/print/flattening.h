#pragma once

#include "exchange/print/painter.h"

namespace burin::print {

/// Draws the page with nothing translucent. Where translucent things have ink, an opaque image shows them with all
/// that lies beneath, down to white paper. Everything else stays a vector. `place` is that of the scene.
void drawFlattened(cairo_t* cairo, Painter& painter, const VectorPage& page, const Place& place);

} // namespace burin::print
