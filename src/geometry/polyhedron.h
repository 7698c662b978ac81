#pragma once

#include "geometry/space.h"

#include <cstdint>
#include <vector>

namespace burin {

/// A surface of polygons. It need not be closed, nor its faces convex.
struct Polyhedron {
    static constexpr std::uint32_t kNone = ~0u;

    /// Indexes into the lists below.
    struct Corner {
        std::uint32_t position = 0;
        std::uint32_t uv = kNone;
        std::uint32_t normal = kNone; ///< Where there is none, it is averaged from the faces.

        friend bool operator==(const Corner&, const Corner&) = default;
    };

    /// At least three corners, which run anticlockwise as seen from outside.
    struct Face {
        std::uint32_t end = 0; ///< Of its corners, which begin where those of the face before end.
        std::uint32_t material = 0;

        friend bool operator==(const Face&, const Face&) = default;
    };

    std::vector<Float3> positions;
    std::vector<std::array<float, 2>> uvs; ///< A texture runs from 0 to 1, rightwards and down, and repeats.
    std::vector<Float3> normals;
    std::vector<Corner> corners;
    std::vector<Face> faces;

    friend bool operator==(const Polyhedron&, const Polyhedron&) = default;
};

} // namespace burin
