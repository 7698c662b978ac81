#pragma once

#include "render/tile_cache.h"
#include "scene/solid.h"

namespace burin {

/// The pixels of `area`, a part of `frame` that is not empty, where `view` maps the plane of the solid's picture.
/// `tiles` keeps the pictures of its skins.
Pixmap pictureOf(const scene::Solid& solid, const View& view, const PixelRect& frame, const PixelRect& area,
                 TileCache& tiles, Allowance& allowance);

} // namespace burin
