#pragma once

#include "exchange/print/images.h"
#include "exchange/print/lettering.h"
#include "exchange/print/paints.h"
#include "render/tile_cache.h"

namespace burin::print {

/// Hands a scene to Cairo as operations that a PDF surface writes as they are. So does a PostScript surface, where
/// nothing is translucent. It must outlive the surface.
class Painter {
public:
    Painter(Smoothing smoothing, bool hidesText) : m_smoothing(smoothing), m_lettering(hidesText) {}

    /// `place` is that of the item's parent.
    void draw(cairo_t* cairo, const scene::Item& item, const Place& place);

private:
    struct Target {
        cairo_t* cairo;
        Place place;
        QStringView characters; ///< Of the text that is being drawn.
        bool isInTile = false;
    };

    void draw(const scene::Item& item, Target target);
    void drawGroup(const scene::Group& group, const Target& target);
    void drawChildren(const scene::Group& group, const Target& target);
    void drawShape(const scene::Shape& shape, const Target& target);
    void drawGlyphs(const scene::Glyphs& run, const Target& target);
    void drawPixels(const scene::Item& item, const Target& target);
    void drawMask(const scene::Group& group, const Target& target);
    void hideText(const scene::Item& item, const Target& target, bool isRasterized);

    // These cover all that is visible. The target's place is that of the paint's own coordinates.
    void cover(const Hatch& hatch, const Target& target);
    void cover(const raster::Picture& picture, const Target& target);
    void cover(const scene::Tile& tile, const Target& target);
    void coverWithPattern(const scene::Tile& tile, const Target& target);

    bool canSpellOut(double points);

    Smoothing m_smoothing;
    Images m_images;
    Lettering m_lettering;
    Tiles m_tiles;
    TileCache m_efforts;
    std::map<std::pair<scene::ItemPtr, std::array<double, 5>>, Surface> m_cells;
    double m_pointsSpelledOut = 0;
    std::size_t m_itemsDrawn = 0;
};

} // namespace burin::print
