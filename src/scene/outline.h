#pragma once

#include "geometry/stroke.h"
#include "scene/item.h"

namespace burin::scene {

/// Turns shapes into polygons. It keeps working memory, so the result lasts until the next call.
class Outliner {
public:
    /// The region mapped by `transform`, in whose target `precision` is measured. Fill it by the shape's rule.
    Polygons& outline(const Shape& shape, const Transform& transform, const Precision& precision);
    Polygons& outline(const Path& path, const Transform& transform, const Precision& precision);
    Polygons& outline(const Path& path, const StrokeStyle& style, const Transform& transform,
                      const Precision& precision);

private:
    Stroker m_stroker;
    Polygons m_polygons;
};

} // namespace burin::scene
