#pragma once

#include "render/allowance.h"
#include "render/renderer.h"

#include <map>

namespace burin {

/// Keeps the blurred pictures of groups, so that a change elsewhere does not blur them again.
class BlurCache {
public:
    struct Blurred {
        raster::Picture picture; ///< It has no texture where nothing shows.
        Transform toPixels;
        Path region; ///< In texels.
    };

    /// Forgets everything, if it has grown too large. What it gave before is then no longer valid.
    void beginFrame();

    /// As much of the blurred children of `group` as shows in `frame`. `view` maps them to its pixels.
    const Blurred& pictureOf(const scene::Group& group, const View& view, const PixelRect& frame,
                             Allowance& allowance);

private:
    struct Entry {
        scene::Group group; ///< Keeps the children alive, so that their addresses stay theirs.
        View view;
        PixelRect frame;
        Blurred blurred;
    };

    std::multimap<const scene::Item*, Entry> m_entries; ///< By their first child.
    std::size_t m_bytes = 0;
};

} // namespace burin
