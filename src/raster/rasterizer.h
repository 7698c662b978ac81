#pragma once

#include "raster/composite.h"
#include "raster/cover.h"
#include "raster/resolve.h"

namespace burin::raster {

/// How far, in pixels, an outline may stray from its curve. It keeps the coverage within about 4/255.
constexpr double kTolerance = 0.018;

/// Draws bands on one thread. A pixel's value depends on neither the damage nor the bands drawn before.
class Rasterizer {
public:
    void draw(const Frame& frame, int band);

    /// Gives `stamp` the exact coverage of an outline, by the non-zero rule.
    void draw(const Polygons& outline, Stamp& stamp);

private:
    Bins m_stampBins;
    Band m_band;
    CoverState m_cover;
    ResolveState m_resolve;
    CompositeState m_composite;
};

} // namespace burin::raster
