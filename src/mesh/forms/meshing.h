#pragma once

#include "geometry/polyhedron.h"
#include "mesh/mesh.h"

namespace burin::mesh {

/// In time that grows as the surface does. Its indexes must be valid, but its faces may be degenerate.
///
/// Where a corner has no normal, it takes the mean of the faces round it, weighted by their angles there, as far as
/// the first edges that are sharper than `crease`. Where it has no texture coordinates, they are projected from the
/// front. Positions are measured from `origin`, in `unit`s.
Mesh meshOf(const Polyhedron& surface, Angle crease, Vec3 origin = {}, double unit = 1);

/// The least box along the axes that holds the finite corners of a surface.
struct Extent {
    explicit Extent(const Polyhedron& surface);

    Vec3 center;
    Vec3 size;
};

} // namespace burin::mesh
