#pragma once

// Edits of a gradient's stops. Each keeps them in order, with offsets from 0 to 1.

#include "base/color_stop.h"

#include <vector>

namespace burin {

using Stops = std::vector<ColorStop>;

/// The colour `share` of the way from one stop's to the next's.
Color blended(Color from, Color to, double share);

/// Adds a stop of the colour that is there already. Returns its index.
std::size_t addStop(Stops& stops, double offset);

/// Returns its new index.
std::size_t moveStop(Stops& stops, std::size_t index, double offset);

void reverseStops(Stops& stops);

/// Where a drag puts a stop: on a whole percentage, or while constrained on a multiple of 5%.
double draggedOffset(double offset, bool constrained);

} // namespace burin
