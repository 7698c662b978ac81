#pragma once

#include "mesh/world.h"

namespace burin::mesh {

/// What a surface of `material`, without its texture, shows at `position`. `normal` is that of the side in sight.
/// Both are in the viewer's space.
Color litColor(const World& world, const Material& material, Vec3 position, Vec3 normal);

} // namespace burin::mesh
