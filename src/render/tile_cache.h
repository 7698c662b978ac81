#pragma once

#include "render/allowance.h"
#include "render/renderer.h"

#include <map>

namespace burin {

/// Keeps pictures of vector tiles that are too small on screen to be worth drawing one by one.
class TileCache {
public:
    /// Forgets everything, if it has grown too large.
    void beginFrame();

    /// Roughly the points that one cell takes to draw.
    std::size_t effortOf(const scene::Tile& tile);

    /// One cell at the detail that `toPixels` needs, and the map from its texels to the tile's coordinates.
    std::pair<raster::Picture, Transform> pictureOf(const scene::Tile& tile, const Transform& toPixels,
                                                    const View& view, Allowance& allowance);

private:
    struct Entry {
        std::size_t effort = 0;
        std::map<std::tuple<std::array<double, 7>, Smoothing>, std::shared_ptr<const raster::Texture>> textures;
    };

    std::map<scene::ItemPtr, Entry> m_entries;
    std::size_t m_bytes = 0;
};

} // namespace burin
