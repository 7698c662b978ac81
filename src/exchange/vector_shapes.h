#pragma once

// What only Burin can draw, in terms that every vector format has.

#include "exchange/vector_page.h"

#include <QImage>

namespace burin {

/// Of whatever a vector format cannot express, in pixels to the px of the page: 288 dpi.
constexpr double kRasterScale = 3;

/// Whether the stroke is no more than a width, caps, joins and dashes. A hairline can be.
bool isPlain(const StrokeStyle& stroke);

/// The region of a shape, in its own coordinates, to be filled by its rule. `toPage` maps those to px of the page,
/// where a hairline is 1 wide. A stroke is followed to a hundredth of a px, and only as far as `pageArea` needs.
Shared<Path> regionOf(const scene::Shape& shape, const Transform& toPage, const Rect& pageArea);

/// The lines of `hatch` that touch `area`, to be filled by the non-zero rule. Nothing where they would be so many
/// that meanColorOf() should be used.
std::optional<Path> linesOf(const Hatch& hatch, const Rect& area);
Color meanColorOf(const Hatch& hatch);

/// Where `picture` is a small tile of squares: those of each colour, in texels. Otherwise nothing.
std::vector<std::pair<Color, Path>> cellsOf(const raster::Picture& picture);

struct Rasterized {
    QImage image;     ///< Premultiplied; null where nothing shows.
    Transform toPage; ///< From its pixels.
};

/// As much of `item` as lies on the page, at kRasterScale or as near as memory allows. `toScene` maps from its
/// parent. Edges are exact whatever the page's method, which is meant for pixels of another size. Throws
/// std::bad_alloc where memory runs out.
Rasterized rasterize(const scene::Item& item, const Transform& toScene, const VectorPage& page,
                     Color paper = kTransparent);

/// From the scene to px of the page.
Transform pageTransformOf(const VectorPage& page);

} // namespace burin
