#include "exchange/print/paints.h"

#include "base/match.h"
#include "geometry/dash.h"
#include "scene/query.h"

namespace burin::print {
namespace {

/// In px of the page. A pattern that repeats within this is lost on any printer, and slows viewers down.
constexpr double kFinest = 0.1;

/// Cairo lists every repeat of a gradient that an object shows.
bool repeatsTooOften(const raster::Gradient& gradient, const Rect& area) {
    constexpr double kMostRepeats = 256;
    const double way = length(gradient.to - gradient.from);
    const double period = gradient.isRadial ? std::abs(gradient.toRadius - gradient.fromRadius) - way : way;
    return gradient.spread != Spread::Pad && !(length(area.united(gradient.from).size()) < kMostRepeats * period);
}

/// Whether the shape shows any of the edges that go on for ever.
bool reachesPast(const Pixmap& texels, const scene::Shape& shape, const Transform& toTexels) {
    const Rect ink = scene::inkBounds(*scene::share({shape, toTexels}));
    return !Rect::of({0, 0, texels.width, texels.height}).inflated(0.01).contains(ink);
}

scene::ItemPtr filled(Path path, Color color) {
    return scene::share({scene::Shape{std::move(path), FillRule::NonZero, color}});
}

Color luminanceAsAlpha(Color color) {
    const double luminance = (0.2125 * color.red + 0.7154 * color.green + 0.0721 * color.blue) / 255;
    return Color{0, 0, 0, color.alpha}.faded(std::min(luminance, 1.0));
}

std::optional<scene::Paint> luminanceAsAlpha(const scene::Paint& paint) {
    if (const auto* color = std::get_if<Color>(&paint))
        return luminanceAsAlpha(*color);
    scene::Pattern pattern = *std::get<Shared<scene::Pattern>>(paint);
    auto* gradient = std::get_if<raster::Gradient>(&pattern.source);
    if (!gradient)
        return std::nullopt;
    // The product of luminance and alpha is linear only where one of them is constant.
    const auto isConstant = [&](std::uint32_t bits) {
        return std::ranges::all_of(gradient->stops, [&](const ColorStop& stop) {
            return ((stop.color.argb() ^ gradient->stops.front().color.argb()) & bits) == 0;
        });
    };
    if (!isConstant(0xff000000) && !isConstant(0x00ffffff))
        return std::nullopt;
    for (ColorStop& stop : gradient->stops)
        stop.color = luminanceAsAlpha(stop.color);
    return pattern;
}

bool isAllWhite(const scene::Item& item) {
    const auto isWhite = [](Color color) { return color.alpha == 0 || (color.argb() & 0xffffff) == 0xffffff; };
    return match(
        item.content,
        [&](const scene::Shape& shape) {
            const auto* color = std::get_if<Color>(&shape.paint);
            return color && isWhite(*color);
        },
        [&](const scene::Glyphs& run) { return isWhite(run.color); },
        [](const scene::Group& group) {
            return !group.blur && !group.childrenBlend() &&
                   std::ranges::all_of(group.children, [](const auto& child) { return isAllWhite(*child); });
        });
}

} // namespace

bool needsPixels(const scene::Shape& shape, const Place& place) {
    const auto* stroke = shape.stroke();
    if (const double repeat = stroke ? period(stroke->dash) : 0;
        repeat > 0 && repeat * place.toSurface.largestScale() < kFinest * place.pixel)
        return true;
    const auto* shared = std::get_if<Shared<scene::Pattern>>(&shape.paint);
    if (!shared)
        return false;
    const Transform toSurface = place.toSurfaceFrom(**shared);
    const Transform toPaint = inverseOf(toSurface);
    const auto isSpeck = [&](double width, double height) {
        return std::min(width, height) < kFinest * place.pixel * toPaint.largestScale();
    };
    return match((*shared)->source, [](const Hatch&) { return false; },
                 [](const raster::CornerBlend&) { return true; },
                 [&](const scene::Tile& tile) { return isSpeck(tile.cell.width(), tile.cell.height()); },
                 [&](const raster::Gradient& gradient) {
                     return repeatsTooOften(gradient, toPaint(place.shown(scene::share({shape})->bounds)));
                 },
                 [&](const raster::Picture& picture) {
                     constexpr int kLongestSide = 32'767; // Of Cairo's images.
                     const Pixmap& texels = picture.texture->level(0);
                     return std::max(texels.width, texels.height) > kLongestSide ||
                            (picture.repeats ? isSpeck(texels.width, texels.height)
                                             : reachesPast(texels, shape, toPaint * place.toSurface));
                 });
}

bool isTooFine(const Hatch& hatch, const Transform& toSurface, double pixel) {
    return hatch.gap * toSurface.meanScale() < kFinest * pixel;
}

Source sourceOf(const raster::Gradient& gradient) {
    constexpr std::array kExtends{CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT, CAIRO_EXTEND_REFLECT};
    const Point from = gradient.from;
    const Point to = gradient.to;
    Source source(gradient.isRadial ? cairo_pattern_create_radial(from.x, from.y, gradient.fromRadius, to.x, to.y,
                                                                  gradient.toRadius)
                                    : cairo_pattern_create_linear(from.x, from.y, to.x, to.y));
    const auto addStop = [&](double offset, Color color) {
        cairo_pattern_add_color_stop_rgba(source.get(), offset, color.red / 255.0, color.green / 255.0,
                                          color.blue / 255.0, color.alpha / 255.0);
    };
    // Without stops at its very ends, Cairo would blend each repeat into the next. A sharp step on an end would
    // lose the colour beyond it in some viewers.
    constexpr double kMargin = 1e-5;
    addStop(0, gradient.stops.front().color);
    for (const ColorStop& stop : gradient.stops) {
        const bool isEnd = (&stop == &gradient.stops.front() && stop.offset == 0) ||
                           (&stop == &gradient.stops.back() && stop.offset == 1);
        if (!isEnd)
            addStop(std::clamp(stop.offset, kMargin, 1 - kMargin), stop.color);
    }
    addStop(1, gradient.stops.back().color);
    cairo_pattern_set_extend(source.get(), kExtends[static_cast<std::size_t>(gradient.spread)]);
    return source;
}

scene::ItemPtr luminanceAsAlpha(const scene::Item& item) {
    if (isAllWhite(item))
        return scene::share(item);
    scene::Item changed = item;
    const bool isDone = match(
        changed.content,
        [](scene::Shape& shape) {
            const auto paint = luminanceAsAlpha(shape.paint);
            shape.paint = paint.value_or(shape.paint);
            return paint.has_value();
        },
        [](scene::Glyphs& run) {
            run.color = luminanceAsAlpha(run.color);
            return true;
        },
        [](scene::Group& group) {
            // Alpha only ever grows, so nothing dark may lie on anything else.
            Rect covered;
            for (scene::ItemPtr& child : group.children) {
                if (group.blur || child->blends || (covered.intersects(child->bounds) && !isAllWhite(*child)))
                    return false;
                covered = covered.united(child->bounds);
                if (child = luminanceAsAlpha(*child); !child)
                    return false;
            }
            return true;
        });
    return isDone ? scene::share(std::move(changed)) : nullptr;
}

const scene::Tile& Tiles::of(const Hatch& hatch) {
    scene::Tile& tile = m_hatches[{hatch.gap, hatch.lineWidth, hatch.color.argb(), hatch.crossed}];
    if (!tile.content) {
        const double half = hatch.gap / 2;
        const double halfWidth = std::min(half, hatch.lineWidth / 2);
        Path lines = Path::rectangle({-half, -halfWidth, half, halfWidth});
        if (hatch.crossed)
            lines.add(Path::rectangle({-halfWidth, -half, halfWidth, half}));
        tile = {filled(std::move(lines), hatch.color), {-half, -half, half, half}};
    }
    return tile;
}

const scene::Tile* Tiles::of(const raster::Picture& picture) {
    auto cells = cellsOf(picture);
    if (cells.empty())
        return nullptr;
    const Pixmap& texels = picture.texture->level(0);
    scene::Tile& tile = m_bitmaps[{texels.width, texels.pixels}];
    if (!tile.content) {
        scene::Group group;
        for (auto& [color, path] : cells)
            group.children.push_back(filled(std::move(path), color));
        tile = {scene::share({std::move(group)}), Rect::of({0, 0, texels.width, texels.height})};
    }
    return &tile;
}

} // namespace burin::print
