#pragma once

#include "geometry/stroke.h"
#include "scene/item.h"

namespace burin::scene {

/// Turns shapes into polygons. It keeps working memory, so the result lasts until the next call.
class Outliner {
public:
    /// In the shape's own coordinates. Fill it by the shape's rule.
    Polygons& outline(const Shape& shape, const Precision& precision);
    Polygons& outline(const Path& path, const Precision& precision);
    Polygons& outline(const Path& path, const StrokeStyle& style, const Precision& precision);

private:
    Stroker m_stroker;
    Polygons m_polygons;
};

} // namespace burin::scene
