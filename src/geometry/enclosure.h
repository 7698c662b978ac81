#pragma once

#include "geometry/walls.h"

namespace burin {

struct Enclosure {
    enum class Outcome : std::uint8_t { Closed, Open, Unfinished };

    Outcome outcome = Outcome::Open;
    Path path; ///< Exact pieces of the barriers, and bridges. Holes run anticlockwise, so either rule fills it.
};

/// The region that `walls` close round `point`. The work follows the size of that region, not of the drawing; it
/// is left unfinished after `steps`, each of which is a look at the walls near one place.
///
/// Bridges cut off no nook, and do not divide a region that is itself narrower than the gap.
Enclosure enclosureAt(Walls& walls, Point point, std::ptrdiff_t steps = std::numeric_limits<std::ptrdiff_t>::max());

} // namespace burin
