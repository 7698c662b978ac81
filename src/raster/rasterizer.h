#pragma once

#include "raster/composite.h"
#include "raster/cover.h"
#include "raster/resolve.h"

namespace burin::raster {

/// Draws bands on one thread. A pixel's value depends on neither the damage nor the bands drawn before.
class Rasterizer {
public:
    void draw(const Frame& frame, int band);

private:
    Band m_band;
    CoverState m_cover;
    ResolveState m_resolve;
    CompositeState m_composite;
};

} // namespace burin::raster
