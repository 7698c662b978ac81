#pragma once

#include "document/solid.h"
#include "geometry/path.h"
#include "mesh/forms/sweeps.h"
#include "mesh/mesh.h"

namespace burin::scene {

/// What a solid's form is made from, in the coordinates of its content.
struct Blank {
    Shared<Path> outline;
    FillRule rule = FillRule::NonZero;
    Rect box;     ///< What a primitive fills, and a texture covers.
    Point center; ///< The origin of the mesh, on the axis of a revolution.
    mesh::Wrap wrap = mesh::Wrap::Projected;
};

struct Form {
    std::shared_ptr<const mesh::Mesh> mesh;
    Vec3 scale{1, 1, 1}; ///< Brings it to its size.

    double radius() const; ///< Once it is scaled.
};

/// Meshes are kept for as long as a scene uses them, and depend on neither the turn, the view nor the lights.
/// `bodies` share the solid's allowance of triangles: past that, a form is made coarser.
Form formOf(const burin::Solid& solid, const Blank& blank, std::size_t bodies);

/// `box`, or a square about its centre where it has no area.
Rect withArea(const Rect& box);

std::size_t hashOf(const Path& path);

} // namespace burin::scene
