#include "render/tracer.h"

#include "raster/staircase.h"

namespace burin {

Polygons& Tracer::trace(const Path& path, const StrokeStyle* stroke, const Transform& toPixels, Edges edges,
                        const Raster& raster) {
    Polygons* outline = stroke ? &m_outliner.outline(path, *stroke, toPixels, raster.precision)
                               : &m_outliner.outline(path, toPixels, raster.precision);
    if (edges == Edges::Crisp) {
        const Rect rows = raster.toFrame.inverse().value_or(Transform{})(Rect::of(raster.frameRows));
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
