#pragma once

// Each fills the cube from -1 to 1. `facets`, at least 3, is the number in a full turn.

#include "geometry/polyhedron.h"

namespace burin::mesh {

/// Each side shows a whole texture.
Polyhedron box();

// These stand upright.
Polyhedron sphere(int facets, Angle crease);
Polyhedron cylinder(int facets, Angle crease);
Polyhedron cone(int facets, Angle crease);

/// About the z axis, and only as deep as its tube, whose radius is at most 0.5.
Polyhedron torus(double tube, int facets, Angle crease);

} // namespace burin::mesh
