#pragma once

#include "raster/pixel_stroker.h"
#include "scene/outline.h"

namespace burin {

/// How a mark's edges meet the pixels of a frame.
enum class Edges : std::uint8_t {
    Smooth,
    Sampled, ///< Each pixel of the frame, which is finer than the picture, is in or out by its centre.
    Crisp,   ///< Each pixel of the picture is, as in pixel mode.
};

/// A frame's pixels, and those of the picture that is made from it.
struct Raster {
    Precision precision; ///< In the picture's pixels.
    Transform toFrame;
    PixelRect frameRows; ///< The whole bands that are drawn.
};

/// Turns paths into the outlines that a frame is drawn from. It keeps working memory, so each lasts until the next.
class Tracer {
public:
    /// In the frame's pixels. `toPixels` leads to the picture's. With no `stroke`, it is that of the fill.
    Polygons& trace(const Path& path, const StrokeStyle* stroke, const Transform& toPixels, Edges edges,
                    const Raster& raster);

    /// That of a crisp fill whose path is also drawn as a thin line, which it must meet exactly.
    Polygons& traceWithinLine(const Path& path, const Transform& toPixels, const Raster& raster);

    scene::Outliner& outliner() { return m_outliner; }

private:
    Polygons& crispOutline(const Path& path, const StrokeStyle& stroke, const Transform& toPixels,
                           const Precision& precision);
    Polygons& inFrame(Polygons& inPicture, Edges edges, const Raster& raster);

    scene::Outliner m_outliner;
    raster::PixelStroker m_pixelStroker;
    Polygons m_stairs;
};

} // namespace burin
