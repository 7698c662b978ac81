#pragma once

#include "mesh/facet.h"

namespace burin::mesh {

/// What the last three stages work on. A thread has one, which it uses for one block after another.
struct Block {
    SampleBuffer buffer;
    PixelRect pixels;
    std::vector<Facet> facets;
    std::vector<Fragment> fragments; ///< Back to front.

    Point corner() const { return {1.0 * pixels.left, 1.0 * pixels.top}; }
};

} // namespace burin::mesh
