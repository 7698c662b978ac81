#pragma once

#include "geometry/stroke.h"
#include "raster/pixel_chain.h"

namespace burin::raster {

/// Draws strokes pixel by pixel, for pixel mode. It keeps working memory, so each result lasts until the next.
///
/// `toPixels` maps the path, and the results and `precision` are in pixels.
class PixelStroker {
public:
    /// Whether it is a centred hairline, or a centred stroke narrower than a pixel.
    static bool isThin(const StrokeStyle& style, const Transform& toPixels, const Precision& precision);

    /// Whether it is thin, or has a bitmap pen small enough to be stamped on each pixel of a thin line.
    static bool suits(const StrokeStyle& style, const Transform& toPixels, const Precision& precision);

    /// For the non-zero rule.
    Polygons& stroke(const Path& path, const StrokeStyle& style, const Transform& toPixels,
                     const Precision& precision);

    /// Runs through the pixels of the path's thin line, so that a fill neither shows outside it nor falls short.
    Polygons& interior(const Path& path, const Transform& toPixels, const Precision& precision);

private:
    void forEachSubpath(const Path& path, const std::function<void(bool isClosed)>& use);
    void addHead(const Path& path, const StrokeStyle& style, bool isAtStart, const Precision& precision);
    void makeImprint(const StrokeStyle& style, const Transform& toPixels);
    void addImprints();
    void addRuns();

    std::vector<Segment> m_subpath;
    std::vector<ChainPixel> m_chain;
    Polygons m_imprint; ///< Of a bitmap pen, about the centre of a pixel.
    Polygons m_out;
};

} // namespace burin::raster
