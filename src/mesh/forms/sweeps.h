#pragma once

// Surfaces that a profile leaves as it moves. Closed strands give closed solids, and open ones sheets. Normals are
// those of the true curves, except where `crease` asks for facets or for rounder edges.

#include "geometry/polyhedron.h"
#include "mesh/forms/profile.h"

namespace burin::mesh {

/// How a texture lies on the surface that chords sweep out.
enum class Wrap : std::uint8_t {
    Projected, ///< As on the profile: straight through an extrusion, and by height round a revolution.
    Unrolled,  ///< By length along each strand.
};

struct Finishing {
    Rect frame; ///< The part of the profile's plane that a texture covers. It has an area.
    Wrap wrap = Wrap::Projected;
    Angle crease;
};

/// Along z, as far to the front as to the back.
Polyhedron extruded(const Profile& profile, double depth, const Finishing& finishing);

/// About the y axis, with `facets` in a full turn. The profile has no negative x, and turns away from the viewer.
/// A texture goes round once, with its middle at the front of a full turn. On level faces it lies as seen from
/// above.
Polyhedron revolved(const Profile& profile, Angle sweep, int facets, const Finishing& finishing);

} // namespace burin::mesh
