#pragma once

#include "geometry/spine.h"

namespace burin {

/// Changes the lengths of a measured spine's steps, so that a pattern of this period, whose first dash is `dash`
/// long, falls evenly between its ends and corners. Returns the offset at which the pattern must start.
double fitToDashes(Spine& spine, double period, double dash);

} // namespace burin
