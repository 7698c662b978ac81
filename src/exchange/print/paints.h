#pragma once

// Burin's paints in terms that PDF and PostScript have.

#include "exchange/print/cairo_support.h"

#include <map>

namespace burin::print {

/// Whether only pixels can show the shape as Burin does. `place` is that of its path.
bool needsPixels(const scene::Shape& shape, const Place& place);

/// Whether the lines are too close for any printer, so that their mean colour stands for them.
bool isTooFine(const Hatch& hatch, const Transform& toSurface, double pixel);

Source sourceOf(const raster::Gradient& gradient);

/// An item whose alpha is the luminance of `item`, or null where its parts' alphas cannot add up to that.
scene::ItemPtr luminanceAsAlpha(const scene::Item& item);

/// Makes vector tiles of other paints, once for each.
class Tiles {
public:
    /// Its lines run along x.
    const scene::Tile& of(const Hatch& hatch);

    /// Null unless it is a bitmap tile.
    const scene::Tile* of(const raster::Picture& picture);

private:
    std::map<std::tuple<double, double, std::uint32_t, bool>, scene::Tile> m_hatches;
    std::map<std::pair<int, std::vector<Pixel>>, scene::Tile> m_bitmaps;
};

} // namespace burin::print
