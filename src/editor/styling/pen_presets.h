#pragma once

#include "base/message.h"
#include "geometry/stroke_style.h"

#include <span>

namespace burin {

/// `pen` with that shape, and an aspect and a tilt that show it well. One that has the shape stays as it is.
Pen reshaped(const Pen& pen, PenShape shape);

struct PenPolygon {
    Phrase label;
    std::vector<Point> corners;
};

std::span<const PenPolygon> penPolygons();

} // namespace burin
