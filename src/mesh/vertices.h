#pragma once

// Stage 1: from a body's own space to the viewer's, and on to the frame.

#include "geometry/rect.h"
#include "mesh/pipeline.h"
#include "mesh/samples.h"

namespace burin::mesh {

/// A homogeneous position: it shows at pixel (x / w, y / w), at depth z / w. Greater is nearer.
struct ClipPoint {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    Point pixel() const { return {x / w, y / w}; }
    double depth() const { return z / w; }
};

/// In the order in which a shader loads them.
using Varyings = std::array<float, 8>;

struct Vertex {
    ClipPoint clip;
    Varyings varyings{}; ///< The position in radii of the world, u, the normal, and v.
};

/// What culling needs of a vertex, kept apart so that it reads little memory.
struct Corner {
    std::int32_t x = 0; ///< Snapped, where it is within the view volume.
    std::int32_t y = 0;
    std::uint8_t outside = 0; ///< One bit for each side of the view volume that it lies beyond.
};

/// All that stays the same throughout one picture.
struct Setting {
    const World& world;
    const Sight& sight;
    SampleGrid grid;
    PixelRect area;

    /// From the viewer's space.
    ClipPoint project(Vec3 point) const {
        const double w = world.weightAt(point);
        const Transform& t = sight.toPixels;
        return {t.a * point.x - t.c * point.y + t.e * w, t.b * point.x - t.d * point.y + t.f * w, point.z, w};
    }
};

/// A body that is in sight, with its vertices once they are transformed.
struct PlacedBody {
    const Body* body = nullptr;
    bool culls = false; ///< Whether faces that look away are sure to be hidden.
    std::vector<Vertex> vertices;
    std::vector<Corner> corners;
};

/// Some of the vertices, triangles or edges of a body.
struct Batch {
    std::uint32_t body = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

void transformVertices(const Setting& setting, const Batch& batch, PlacedBody& placed);

} // namespace burin::mesh
