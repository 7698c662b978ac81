#pragma once

#include "geometry/polygons.h"

namespace burin {

/// Adds the outline of `path` to `out`, with every subpath closed. A curve outside `precision.visible` becomes
/// one edge, which leaves the winding within it unchanged.
void flatten(const Path& path, const Precision& precision, Polygons& out);

} // namespace burin
