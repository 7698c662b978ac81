#pragma once

#include "geometry/path.h"

namespace burin {

/// Few smooth curves within about `tolerance` of the samples of a stroke of the hand, with a corner only where it
/// turns sharply. It is empty unless there are two distinct points.
Path smoothed(std::span<const Point> samples, bool closed, double tolerance);

/// Within `tolerance` of `path`, and with its corners. A subpath that would not get fewer segments stays as it is.
Path simplified(const Path& path, double tolerance);

} // namespace burin
