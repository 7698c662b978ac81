#include "exchange/print/flattening.h"

#include "base/match.h"
#include "exchange/portable/traits.h"

namespace burin::print {
namespace {

using portability::onlyClips;
using scene::ItemPtr;

bool isOpaqueOrClear(Color color) { return color.alpha == 0 || color.alpha == 255; }
bool isOpaqueOrClear(const scene::Item& item, const Place& parent);

bool isOpaqueOrClear(const scene::Pattern& pattern, const Place& place) {
    const Transform toSurface = place.toSurfaceFrom(pattern);
    return match(
        pattern.source, [](const raster::CornerBlend&) { return false; },
        [](const raster::Gradient& gradient) {
            return std::ranges::all_of(gradient.stops,
                                       [](const ColorStop& stop) { return stop.color.alpha == 255; });
        },
        [&](const Hatch& hatch) {
            return isTooFine(hatch, toSurface, place.pixel)
                       ? isOpaqueOrClear(meanColorOf(hatch))
                       : isOpaqueOrClear(hatch.color) && isOpaqueOrClear(hatch.background);
        },
        [](const raster::Picture& picture) {
            const auto cells = cellsOf(picture);
            return cells.empty()
                       ? picture.texture->leastAlpha() == 255
                       : std::ranges::all_of(cells, [](const auto& cell) { return isOpaqueOrClear(cell.first); });
        },
        [&](const scene::Tile& tile) {
            return isOpaqueOrClear(*tile.content, Place::ofScene(toSurface, toSurface(tile.cell), place.pixel));
        });
}

/// Whether it either hides what lies behind or leaves it alone, everywhere, and is all vectors or opaque images.
bool isOpaqueOrClear(const scene::Item& item, const Place& parent) {
    const Place place = parent.within(item.transform);
    return match(
        item.content, [](const scene::Glyphs& run) { return isOpaqueOrClear(run.color); },
        [&](const scene::Shape& shape) {
            return !needsPixels(shape, place) &&
                   match(
                       shape.paint, [](Color color) { return isOpaqueOrClear(color); },
                       [&](const Shared<scene::Pattern>& pattern) { return isOpaqueOrClear(*pattern, place); });
        },
        [&](const scene::Group& group) {
            return onlyClips(group) && std::ranges::all_of(group.children, [&](const ItemPtr& child) {
                       return isOpaqueOrClear(*child, place);
                   });
        });
}

struct Piece {
    ItemPtr item;
    bool isOpaque;
};

/// The item as pieces that are wholly opaque or not, from back to front, in its parent's coordinates.
std::vector<Piece> piecesOf(const ItemPtr& item, const Place& parent) {
    const auto* group = std::get_if<scene::Group>(&item->content);
    if (parent.shown(item->bounds).isNull())
        return {};
    if (!group || !onlyClips(*group))
        return {{item, isOpaqueOrClear(*item, parent)}};
    std::vector<Piece> inner;
    for (const ItemPtr& child : group->children)
        std::ranges::move(piecesOf(child, parent.within(item->transform)), std::back_inserter(inner));

    std::vector<Piece> pieces;
    for (auto first = inner.begin(), last = first; first != inner.end(); first = last) {
        scene::Group alike{.clip = group->clip};
        for (; last != inner.end() && last->isOpaque == first->isOpaque; ++last)
            alike.children.push_back(last->item);
        pieces.push_back({scene::share({.content = std::move(alike),
                                        .transform = item->transform,
                                        .node = item->node,
                                        .source = item->source}),
                          first->isOpaque});
    }
    return pieces;
}

Pixel onWhite(Pixel pixel) { return pixel + 0x01010101U * (255U - qAlpha(pixel)); }

/// Paints `all` wherever `translucent` has ink, and returns the number of pixels that it took.
double flatten(cairo_t* cairo, std::vector<ItemPtr> all, std::vector<ItemPtr> translucent, const VectorPage& page,
               const Place& place) {
    const ItemPtr ink = scene::share({scene::Group{std::move(translucent)}});
    QImage stencil = rasterize(*ink, {}, page).image;
    auto [image, toPage] = rasterize({.content = scene::Group{std::move(all)}, .bounds = ink->bounds}, {}, page);
    for (int y = 0; y < image.height(); ++y) {
        const auto* inked = reinterpret_cast<const Pixel*>(stencil.constScanLine(y));
        auto* row = reinterpret_cast<Pixel*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = inked[x] ? onWhite(row[x]) : 0;
    }
    stencil = {}; // Cairo is about to copy the image.
    paintImage(cairo, image, place.toSurface * inverseOf(pageTransformOf(page)) * toPage);
    return 1.0 * image.width() * image.height();
}

} // namespace

void drawFlattened(cairo_t* cairo, Painter& painter, const VectorPage& page, const Place& place) {
    if (page.paper.alpha > 0) {
        setColor(cairo, Color::fromArgb(onWhite(page.paper.premultiplied())));
        cairo_paint(cairo);
    }
    // Each image draws all that is beneath it anew. Past these limits one last image does for the rest, and also
    // covers the opaque things that lie between them.
    int imagesLeft = 200;
    double pixelsLeft = 1 << 25;

    const std::vector pieces = piecesOf(page.scene, place);
    auto translucentLeft = std::ranges::count(pieces, false, &Piece::isOpaque);
    std::vector all{scene::share({scene::Shape{Path::rectangle(page.area), FillRule::NonZero, page.paper}})};
    std::vector<ItemPtr> waiting;
    Rect waitingArea;
    const auto flush = [&] {
        pixelsLeft -= flatten(cairo, all, std::exchange(waiting, {}), page, place);
        --imagesLeft;
        waitingArea = {};
    };
    for (const auto& [item, opaque] : pieces) {
        const Rect area = place.shown(item->bounds);
        if (opaque && waitingArea.intersects(area) && imagesLeft > 0 && pixelsLeft > 0)
            flush();
        all.push_back(item);
        if (opaque) {
            painter.draw(cairo, *item, place);
            continue;
        }
        waiting.push_back(item);
        waitingArea = waitingArea.united(area);
        if (--translucentLeft == 0)
            flush();
    }
}

} // namespace burin::print
