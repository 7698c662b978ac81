#pragma once

#include "base/antialiasing.h"
#include "scene/item.h"

namespace burin {

/// What goes into an SVG, PDF or EPS file.
struct VectorPage {
    scene::ItemPtr scene;
    Rect area; ///< The part of the scene that is the page.
    Color paper = kTransparent;
    Smoothing smoothing; ///< For whatever has to be rasterized.
    double scale = 1;    ///< The page's size over that of `area`, at 96 px to the inch.
};

} // namespace burin
