#pragma once

// Where a world lies on its picture's plane.

#include "geometry/transform.h"
#include "mesh/world.h"

#include <span>

namespace burin::scene {

/// How far its ink reaches beyond its faces.
double inkReachOf(const mesh::World& world);

/// A convex polygon round all that shows, with that reach. It takes one quick pass over the vertices. Its bounds
/// are exact, and round many vertices it may lie a thousandth of its width too far out in other directions.
std::vector<Point> hullOf(const mesh::World& world);

/// Whether a face lies within `reach` of `point`, once `transform` has mapped the picture.
bool touches(const mesh::World& world, const Transform& transform, Point point, double reach);

/// The part of a convex polygon, in the viewer's space, that is not too near the eye to show.
std::vector<Vec3> withinSight(const mesh::World& world, std::span<const Vec3> polygon);

} // namespace burin::scene
