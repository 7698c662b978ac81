#pragma once

// Round lengths, in px, that suit a zoom. `pixel` is the length of one pixel of the screen.

#include "document/guides.h"
#include "document/units.h"

namespace burin {

/// The least of 1, 2, 5, 10, 20... at any power of ten that is not below `least`.
double roundStep(double least);

/// A power of ten of the unit: the finest that the hand can control.
double handStep(Units units, double pixel);

/// Between the lines of the grid that show, and catch. They thin out where they would crowd.
double gridStep(const Grid& grid, double pixel);

double roundedTo(double step, double length);
Vec2 roundedTo(double step, Vec2 offset);
Point roundedTo(double step, Point point);

} // namespace burin
