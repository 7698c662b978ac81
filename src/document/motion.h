#pragma once

#include "geometry/point.h"

namespace burin {

/// How a node moves from where it lies at time zero.
struct Motion {
    Vec2 velocity;         ///< In px of the page a second.
    bool collides = false; ///< It bounces off the others that do, as well as off the page's edges.

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct Animation {
    double duration = 4; ///< In seconds.
    double rate = 30;    ///< Frames a second.

    friend bool operator==(const Animation&, const Animation&) = default;
};

} // namespace burin
