#pragma once

#include "base/color.h"
#include "geometry/point.h"

namespace burin {

/// Gaussian. Like a stroke's width, it is in its node's own coordinates.
struct Blur {
    Vec2 deviation;        ///< Zero for none.
    bool isLinear = false; ///< Mixes light rather than sRGB values, as SVG's filters do by default.

    friend bool operator==(const Blur&, const Blur&) = default;
};

/// The node's silhouette, behind it.
struct Shadow {
    Color color = kTransparent; ///< Transparent for none.
    Vec2 offset{3, 3};
    Vec2 deviation{2, 2};

    friend bool operator==(const Shadow&, const Shadow&) = default;
};

} // namespace burin
