#pragma once

// The faces of a solid as they lie on its picture. There too a plane's depth is linear, and greater is nearer.

#include "geometry/box_tree.h"
#include "mesh/world.h"

namespace burin::portability {

using Convex = std::vector<Point>;

/// The part of `polygon` where `measure`, which is linear, is not negative.
Convex partWhere(const Convex& polygon, auto measure) {
    Convex kept;
    for (std::size_t i = 0, last = polygon.size() - 1; i < polygon.size(); last = i++) {
        const double before = measure(polygon[last]);
        const double after = measure(polygon[i]);
        if ((before < 0) != (after < 0))
            kept.push_back(lerp(polygon[last], polygon[i], before / (before - after)));
        if (after >= 0)
            kept.push_back(polygon[i]);
    }
    return kept;
}

/// What two convex polygons share, where that is thicker than `slack`. Both run clockwise.
Convex overlapOf(std::span<const Point> a, std::span<const Point> b, double slack);

Rect boundsOf(std::span<const Point> points);

struct SolidView {
    /// In the order in which they are painted. The first are not painted at all, and only hide.
    enum class Layer : std::uint8_t { Clear, Opaque, Translucent };

    /// A triangle of a face.
    struct Shard {
        std::array<Point, 3> corners; ///< Clockwise.
        double depth = 0;             ///< At the first.
        Vec2 slope;
        std::size_t face = 0;

        double depthAt(Point point) const { return depth + dot(slope, point - corners[0]); }
    };

    struct Face {
        Color color; ///< Lit.
        Layer layer = Layer::Opaque;
        std::pair<int, std::uint32_t> rank; ///< Of those in one plane, the highest shows.
        std::vector<std::size_t> shards;
    };

    /// Without what is too near the eye, and the backs that are sure to be hidden.
    explicit SolidView(const mesh::World& world);

    std::vector<Face> faces;
    std::vector<Shard> shards;
    BoxTree tree{{}};  ///< Of the shards.
    double slack;      ///< Points nearer than this are one.
    double depthSlack; ///< Likewise, for depths that have been rounded to floats.
};

} // namespace burin::portability
