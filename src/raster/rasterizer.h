#pragma once

#include "raster/composite.h"
#include "raster/cover.h"
#include "raster/filter.h"
#include "raster/resolve.h"

namespace burin::raster {

/// How far, in pixels, an outline may stray from its curve. It keeps the coverage within about 4/255.
constexpr double kTolerance = 0.018;

/// The fine pixels that `area` is made from. They may reach past the frame.
PixelRect fineAreaOf(const PixelRect& area, const Filter& filter);

/// Draws bands on one thread. A pixel's value depends on neither the damage nor the bands drawn before.
class Rasterizer {
public:
    /// The outlines to draw from now on. The marks of one Bins are in order, but may interleave with another's.
    void use(std::span<const Bins* const> bins) { m_bins.assign(bins.begin(), bins.end()); }

    /// `target` is as wide as the frame, and holds its rows from `top` on.
    void draw(const Frame& frame, int band, PixelView target, int top = 0);

    /// Makes `area` of `target` from a frame that is finer by `filter`, and whose damage is fineAreaOf() it or
    /// more.
    void draw(const Frame& frame, const Filter& filter, const PixelRect& area, PixelView target, int top = 0);

    /// Gives `stamp` the exact coverage of an outline, by the non-zero rule.
    void draw(const Polygons& outline, Stamp& stamp);

private:
    void draw(const Frame& frame, int band, BandTarget target);
    void gatherParts(int band);

    std::vector<const Bins*> m_bins;
    std::vector<BinnedPart> m_merged;
    std::vector<Pixel> m_fineRows; ///< Two bands, taken in turns.
    std::vector<std::int32_t> m_filterScratch;
    Bins m_stampBins;
    Band m_band;
    CoverState m_cover;
    ResolveState m_resolve;
    CompositeState m_composite;
};

} // namespace burin::raster
