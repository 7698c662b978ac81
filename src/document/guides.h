#pragma once

// What helps to place things. None of it is exported.

#include "geometry/point.h"

#include <QtGlobal>

namespace burin {

/// An endless line.
struct Guide {
    Point through;
    Angle angle;

    friend bool operator==(const Guide&, const Guide&) = default;
};

/// Squares, from the page's top left corner.
struct Grid {
    double spacing = 10;      ///< In px.
    qsizetype majorEvery = 5; ///< Lines from one stronger line to the next.

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace burin
