#include "scene/outline.h"

#include "geometry/flatten.h"

namespace burin::scene {

Polygons& Outliner::outline(const Shape& shape, const Transform& transform, const Precision& precision) {
    const auto* stroke = shape.stroke();
    return stroke ? outline(*shape.path, *stroke, transform, precision)
                  : outline(*shape.path, transform, precision);
}

Polygons& Outliner::outline(const Path& path, const Transform& transform, const Precision& precision) {
    m_polygons.clear();
    if (const auto local = precision.before(transform))
        flatten(path, *local, m_polygons);
    m_polygons.apply(transform);
    return m_polygons;
}

Polygons& Outliner::outline(const Path& path, const StrokeStyle& style, const Transform& transform,
                            const Precision& precision) {
    m_polygons.clear();
    if (style.isHairline) {
        const StrokeStyle thin = hairlineAt(style, transform.meanScale(), precision.pixel);
        m_stroker.stroke(path.transformed(transform), thin, precision, m_polygons);
    } else if (const auto local = precision.before(transform)) {
        m_stroker.stroke(path, style, *local, m_polygons);
        m_polygons.apply(transform);
    }
    return m_polygons;
}

} // namespace burin::scene
