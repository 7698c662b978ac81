#pragma once

#include "base/shared.h"
#include "geometry/path.h"

namespace burin {

/// Only what lies inside it shows.
struct Clip {
    Shared<Path> path;
    FillRule rule = FillRule::NonZero;
    bool isInverted = false; ///< Then only what lies outside it shows.
    bool isCrisp = false;    ///< Each pixel is wholly in or out.

    friend bool operator==(const Clip&, const Clip&) = default;
};

} // namespace burin
