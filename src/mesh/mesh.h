#pragma once

#include "geometry/space.h"

#include <cstdint>
#include <vector>

namespace burin::mesh {

/// Triangles that are ready to draw.
struct Mesh {
    static constexpr std::uint32_t kNoFace = ~0u;

    /// Triangles share one only where the surface, and its texture, run on smoothly.
    struct Vertex {
        Float3 position{};
        Float3 normal{};
        std::array<float, 2> uv{}; ///< A texture runs from 0 to 1, rightwards and down, and repeats.
    };

    struct Triangle {
        std::array<std::uint32_t, 3> vertices{}; ///< Anticlockwise, as seen from outside.
        std::uint32_t face = 0;
    };

    /// A polygon that triangles were cut from.
    struct Face {
        Float3 center{};
        Float3 normal{};
        std::uint32_t material = 0;
    };

    /// A side of a face, once for the two faces that share it.
    struct Edge {
        std::array<std::uint32_t, 2> vertices{};
        std::array<std::uint32_t, 2> faces{0, kNoFace};
        bool isCrease = false;
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<Face> faces;
    std::vector<Edge> edges;
    double radius = 0;     ///< Of a sphere about the origin that holds it.
    bool isClosed = false; ///< Its faces hide all their backs. Otherwise both sides are drawn.
};

} // namespace burin::mesh
