#pragma once

#include "geometry/polyhedron.h"

namespace burin::mesh {

/// How the faces of a polyhedron hang together once equal positions are welded. It leaves out a corner in the place
/// of the one before, and a face that has fewer than three left, or one that is not finite.
struct Topology {
    static constexpr std::uint32_t kNone = Polyhedron::kNone;

    /// It also stands for the side that leads from it to the next.
    struct Corner {
        std::uint32_t position = 0;
        std::uint32_t face = 0;
        std::uint32_t source = 0; ///< Among the polyhedron's corners.
    };

    struct Face {
        std::uint32_t begin = 0; ///< Of its corners.
        std::uint32_t end = 0;
        std::uint32_t material = 0;
    };

    /// The sides of faces that lie between two positions. A face's bridge to its own hole is none.
    struct Seam {
        std::uint32_t side = 0;
        std::uint32_t other = kNone; ///< Where it can, one that runs the other way.
        bool isShared = false;       ///< By more than two.
    };

    /// Positions are measured from `origin`, in `unit`s. The polyhedron's indexes must be valid.
    Topology(const Polyhedron& surface, Vec3 origin, double unit);

    std::uint32_t next(std::uint32_t corner) const {
        const Face& face = faces[corners[corner].face];
        return corner + 1 == face.end ? face.begin : corner + 1;
    }
    Vec3 at(std::uint32_t corner) const { return widened(positions[corners[corner].position]); }

    std::vector<Float3> positions;
    std::vector<Corner> corners;
    std::vector<Face> faces;
    std::vector<Seam> seams;

    /// As many sides run each way along every seam, and every connected part faces outwards.
    bool isClosed = false;
};

} // namespace burin::mesh
