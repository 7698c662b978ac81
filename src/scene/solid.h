#pragma once

#include "mesh/world.h"
#include "scene/paint.h"

#include <optional>

namespace burin::scene {

/// Its picture's plane is that of the shape that holds it.
struct Solid {
    mesh::World world;

    /// One for each body. Where it is given, a picture of its cell is the texture of the body's materials that
    /// `isSkinned` marks. Pictures are kept by the address of the content.
    struct Skin {
        Tile tile;
        std::vector<bool> isSkinned;
    };
    std::vector<std::optional<Skin>> skins;
};

} // namespace burin::scene
