#pragma once

#include "base/shared.h"
#include "raster/shader.h"

#include <variant>

namespace burin::scene {

struct Item;

/// Items that repeat in a grid.
struct Tile {
    std::shared_ptr<const Item> content;
    Rect cell; ///< The part that repeats.
};

/// A paint that varies over the plane.
struct Pattern {
    std::variant<raster::Gradient, Hatch, raster::Picture, raster::CornerBlend, Tile> source;
    Transform transform;   ///< From the source's coordinates to the shape's, or to the scene's.
    bool isOnPage = false; ///< Whether it is to the scene's.
};

using Paint = std::variant<Color, Shared<Pattern>>;

inline bool isInvisible(const Paint& paint) {
    const auto* color = std::get_if<Color>(&paint);
    return color && color->alpha == 0;
}

} // namespace burin::scene
