#pragma once

#include "exchange/portable/solid_order.h"
#include "geometry/path.h"

namespace burin::portability {

/// The path that each of `faces` is filled in, by the non-zero rule. It may be empty.
///
/// Readers leave a seam between shapes that only meet, so an opaque face reaches up to `lap` under those that are
/// painted after it, and nowhere else. What shows is exact at every zoom.
std::vector<Path> outlinesOf(const SolidView& view, const std::vector<OrderedFace>& faces, double lap);

} // namespace burin::portability
