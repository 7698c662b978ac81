#include "render/tracer.h"

#include "raster/staircase.h"

namespace burin {

Polygons& Tracer::trace(const Path& path, const StrokeStyle* stroke, const Transform& toPixels, Edges edges,
                        const Raster& raster) {
    if (!stroke)
        return inFrame(m_outliner.outline(path, toPixels, raster.precision), edges, raster);
    return inFrame(edges == Edges::Crisp ? crispOutline(path, *stroke, toPixels, raster.precision)
                                         : m_outliner.outline(path, *stroke, toPixels, raster.precision),
                   edges, raster);
}

Polygons& Tracer::traceWithinLine(const Path& path, const Transform& toPixels, const Raster& raster) {
    return inFrame(m_pixelStroker.interior(path, toPixels, raster.precision), Edges::Crisp, raster);
}

Polygons& Tracer::crispOutline(const Path& path, const StrokeStyle& stroke, const Transform& toPixels,
                               const Precision& precision) {
    if (raster::PixelStroker::suits(stroke, toPixels, precision))
        return m_pixelStroker.stroke(path, stroke, toPixels, precision);
    const double pixel = 1 / toPixels.largestScale();
    if (stroke.alignment == StrokeAlignment::Center || stroke.width <= 0 || stroke.width >= pixel)
        return m_outliner.outline(path, stroke, toPixels, precision);
    // A thin line would fall partly on the side that is clipped away.
    StrokeStyle widened = stroke;
    widened.width = pixel;
    widened.miterLimit = std::min(stroke.miterLimit, 2.0);
    return m_outliner.outline(path, widened, toPixels, precision);
}

Polygons& Tracer::inFrame(Polygons& inPicture, Edges edges, const Raster& raster) {
    Polygons* outline = &inPicture;
    if (edges == Edges::Crisp) {
        const Rect rows = inverseOf(raster.toFrame)(Rect::of(raster.frameRows));
        raster::staircaseOf(*outline, rows.pixelsWithin({0, 0, raster.frameRows.right, raster.frameRows.bottom}),
                            m_stairs);
        outline = &m_stairs;
    }
    if (raster.toFrame != Transform{})
        outline->apply(raster.toFrame);
    if (edges == Edges::Sampled) {
        raster::staircaseOf(*outline, raster.frameRows, m_stairs);
        outline = &m_stairs;
    }
    return *outline;
}

} // namespace burin
