#pragma once

#include "mesh/culling.h"

namespace burin::mesh {

/// A linear function of the position within a block, in pixels.
struct Slope {
    double x = 0;
    double y = 0;
    double base = 0;
};

/// A piece within one block.
struct Facet {
    const Piece* piece = nullptr;
    const Material* material = nullptr;
    std::array<const Vertex*, 3> vertices{};

    /// Facets of one material and side that have any of these in common are one smooth surface.
    std::array<std::uint32_t, 4> joints{}; ///< The last only fills a vector.

    /// Each vertex's barycentric coordinate over w, which is linear on the screen. They come from the whole
    /// triangle, so clipping has no varyings to cut.
    std::array<Slope, 3> weights;
    Slope depth;

    /// That its depth keeps within, however thin it is.
    float farthest = 0;
    float nearest = 0;
};

/// For the block whose top left pixel is `corner`.
Facet facetOf(const Piece& piece, const PlacedBody& placed, const World& world, Point corner);

/// The painter's order, by the middles of the triangles. It does not depend on that of the triangles.
bool isFarther(const Facet& a, const Facet& b);

} // namespace burin::mesh
