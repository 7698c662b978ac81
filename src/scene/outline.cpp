#include "scene/outline.h"

#include "geometry/flatten.h"

namespace burin::scene {

Polygons& Outliner::outline(const Shape& shape, const Precision& precision) {
    const auto* stroke = std::get_if<StrokeStyle>(&shape.region);
    return stroke ? outline(*shape.path, *stroke, precision) : outline(*shape.path, precision);
}

Polygons& Outliner::outline(const Path& path, const Precision& precision) {
    m_polygons.clear();
    flatten(path, precision, m_polygons);
    return m_polygons;
}

Polygons& Outliner::outline(const Path& path, const StrokeStyle& style, const Precision& precision) {
    m_polygons.clear();
    m_stroker.stroke(path, style, precision, m_polygons);
    return m_polygons;
}

} // namespace burin::scene
