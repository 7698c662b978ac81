#include "exchange/print/painter.h"

#include "base/match.h"
#include "base/progress.h"
#include "exchange/print/paths.h"
#include "scene/origin.h"
#include "scene/text_item.h"

namespace burin::print {
namespace {

constexpr std::array kOperators{
    CAIRO_OPERATOR_OVER,          CAIRO_OPERATOR_MULTIPLY,       CAIRO_OPERATOR_SCREEN,
    CAIRO_OPERATOR_OVERLAY,       CAIRO_OPERATOR_DARKEN,         CAIRO_OPERATOR_LIGHTEN,
    CAIRO_OPERATOR_COLOR_DODGE,   CAIRO_OPERATOR_COLOR_BURN,     CAIRO_OPERATOR_HARD_LIGHT,
    CAIRO_OPERATOR_SOFT_LIGHT,    CAIRO_OPERATOR_DIFFERENCE,     CAIRO_OPERATOR_EXCLUSION,
    CAIRO_OPERATOR_HSL_HUE,       CAIRO_OPERATOR_HSL_SATURATION, CAIRO_OPERATOR_HSL_COLOR,
    CAIRO_OPERATOR_HSL_LUMINOSITY};

/// Items on one surface, past which it is worth claiming.
constexpr std::size_t kCrowd = 1000;

/// What `draw(cairo_t*)` puts within `area`, whose edges are whole numbers.
Surface recordingOf(const Rect& area, auto draw) {
    const cairo_rectangle_t extents{area.left, area.top, area.width(), area.height()};
    Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
    const Context cairo(cairo_create(surface.get()));
    draw(cairo.get());
    check(cairo_status(cairo.get()));
    return surface;
}

/// What `draw` puts on a copy of `target`, as a transparency group. Cairo's own groups are moved to the origin,
/// which scatters the region that `claimSurface` keeps whole.
Source layerOf(auto target, auto draw) {
    const Rect& area = target.place.visible;
    const Rect whole{std::floor(area.left), std::floor(area.top), std::ceil(area.right), std::ceil(area.bottom)};
    const Surface surface = recordingOf(whole, [&](cairo_t* cairo) {
        target.cairo = cairo;
        draw(target);
    });
    return Source(cairo_pattern_create_for_surface(surface.get()));
}

/// Cairo keeps the region that has been drawn on, at a cost for each operation that grows with its pieces. Two
/// marks with no area, beyond opposite corners of the surface, make it one piece.
void claimSurface(cairo_t* cairo) {
    const Saved saved(cairo);
    cairo_reset_clip(cairo);
    Rect all;
    cairo_clip_extents(cairo, &all.left, &all.top, &all.right, &all.bottom);
    for (const Point corner : {all.inflated(8).topLeft(), all.inflated(8).bottomRight()}) {
        cairo_move_to(cairo, corner.x, corner.y);
        cairo_rel_line_to(cairo, 1, 1);
    }
    setColor(cairo, kWhite);
    cairo_fill(cairo);
}

/// Whether there are more than `most` items within `group`. It counts `most` down.
bool holdsMoreThan(const scene::Group& group, int& most) {
    return std::ranges::any_of(group.children, [&](const scene::ItemPtr& child) {
        const auto* inner = std::get_if<scene::Group>(&child->content);
        return inner ? holdsMoreThan(*inner, most) : --most < 0;
    });
}

bool isEmpty(const Rect& area) { return area.isNull() || area.width() == 0 || area.height() == 0; }

} // namespace

void Painter::draw(cairo_t* cairo, const scene::Item& item, const Place& place) {
    const bool wasCrowded = m_itemsDrawn > kCrowd;
    draw(item, {cairo, place});
    if (!wasCrowded && m_itemsDrawn > kCrowd)
        claimSurface(cairo);
}

void Painter::draw(const scene::Item& item, Target target) {
    stopIfCancelled();
    ++m_itemsDrawn;
    target.place.visible = target.place.shown(item.bounds);
    Target inner = target;
    inner.place = target.place.within(item.transform);
    if (isEmpty(target.place.visible) || !isInvertible(inner.place.toSurface))
        return;
    if (const Node* node = nodeOf(item)) {
        m_images.noteFilesOf(*node->style);
        if (const auto* text = node->as<Text>())
            inner.characters = text->characters;
    }
    match(
        item.content, [&](const scene::Shape& shape) { drawShape(shape, inner); },
        [&](const scene::Glyphs& run) { drawGlyphs(run, inner); },
        [&](const scene::Group& group) {
            drawGroup(group, inner);
            if (!inner.isInTile)
                hideText(item, target, false);
        });
}

void Painter::drawChildren(const scene::Group& group, const Target& target) {
    if (group.blur) {
        drawPixels(*scene::share({scene::Group{.children = group.children, .blur = group.blur}}), target);
        return;
    }
    const std::size_t crowdedAt = m_itemsDrawn + kCrowd;
    for (const scene::ItemPtr& child : group.children) {
        const bool wasCrowded = m_itemsDrawn > crowdedAt;
        draw(*child, target);
        if (!wasCrowded && m_itemsDrawn > crowdedAt)
            claimSurface(target.cairo);
    }
}

void Painter::drawGroup(const scene::Group& group, const Target& target) {
    cairo_t* cairo = target.cairo;
    if (group.isPlain()) {
        drawChildren(group, target);
        return;
    }
    const Saved saved(cairo);
    if (group.clip)
        clipTo(cairo, *group.clip, target.place);
    // Cairo writes a clip out again for each operation under it, and a layer is only one.
    int few = 4;
    if (group.opacity >= 1 && !group.mask && group.blend == BlendMode::Normal && !group.childrenBlend() &&
        !(group.clip && holdsMoreThan(group, few))) {
        drawChildren(group, target);
        return;
    }
    Source layer = layerOf(target, [&](const Target& inner) { drawChildren(group, inner); });
    if (group.mask) {
        const Source mask = layerOf(target, [&](const Target& inner) { drawMask(group, inner); });
        layer = layerOf(target, [&](const Target& inner) {
            cairo_set_source(inner.cairo, layer.get());
            cairo_mask(inner.cairo, mask.get());
        });
    }
    cairo_set_source(cairo, layer.get());
    cairo_set_operator(cairo, kOperators[static_cast<std::size_t>(group.blend)]);
    cairo_paint_with_alpha(cairo, group.opacity);
}

/// Cairo has only masks of alpha.
void Painter::drawMask(const scene::Group& group, const Target& target) {
    if (const auto mask = group.maskMode == MaskMode::Alpha ? group.mask : luminanceAsAlpha(*group.mask)) {
        draw(*mask, target);
        return;
    }
    const Path all = Path::rectangle(group.mask->bounds.inflated(length(group.mask->bounds.size())));
    const auto black = scene::share({scene::Shape{all, FillRule::NonZero, kBlack}});
    drawPixels(*scene::share({scene::Group{.children = {black}, .mask = group.mask}}), target);
}

void Painter::drawShape(const scene::Shape& shape, const Target& target) {
    if (scene::isInvisible(shape.paint))
        return;
    cairo_t* cairo = target.cairo;
    if (needsPixels(shape, target.place)) {
        drawPixels(*scene::share({shape}), target);
        return;
    }
    if (const auto* color = std::get_if<Color>(&shape.paint)) {
        setColor(cairo, *color);
        fillOrStroke(cairo, shape, target.place);
        return;
    }
    const scene::Pattern& pattern = *std::get<Shared<scene::Pattern>>(shape.paint);
    Target inPaint = target;
    inPaint.place.toSurface = target.place.toSurfaceFrom(pattern);
    if (!isInvertible(inPaint.place.toSurface))
        return;
    const auto coverRegion = [&](const auto& paint) {
        const Saved saved(cairo);
        traceRegion(cairo, shape, target.place);
        cairo_clip(cairo);
        cover(paint, inPaint);
    };
    match(
        pattern.source, coverRegion, [](const raster::CornerBlend&) {},
        [&](const raster::Gradient& gradient) {
            setSource(cairo, sourceOf(gradient), inPaint.place.toSurface);
            fillOrStroke(cairo, shape, target.place);
        });
}

void Painter::drawGlyphs(const scene::Glyphs& run, const Target& target) {
    const auto show = [&](const Target& on) {
        setColor(on.cairo, {run.color.red, run.color.green, run.color.blue});
        m_lettering.show(on.cairo, run.glyphs, on.characters, on.place);
    };
    if (run.color.alpha == 255) {
        show(target);
    } else if (run.color.alpha > 0) {
        cairo_set_source(target.cairo, layerOf(target, show).get());
        cairo_paint_with_alpha(target.cairo, run.color.alpha / 255.0);
    }
}

void Painter::drawPixels(const scene::Item& item, const Target& target) {
    const Place& place = target.place;
    const Transform toScene = inverseOf(place.sceneToSurface);
    const VectorPage page{.area = toScene(place.visible),
                          .smoothing = m_smoothing,
                          .scale = place.sceneToSurface.largestScale() / place.pixel};
    const auto [image, toPage] = rasterize(item, toScene * place.toSurface, page);
    paintImage(target.cairo, image, place.sceneToSurface * inverseOf(pageTransformOf(page)) * toPage);
}

/// Adds the characters of whatever `draw` does not show in a font.
void Painter::hideText(const scene::Item& item, const Target& target, bool isRasterized) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    if (!group || (group->blur && (*group->blur)->tint))
        return;
    isRasterized = isRasterized || group->blur;
    Target inner = target;
    inner.place = target.place.within(item.transform);
    const Node* node = nodeOf(item);
    if (const Text* text = node ? node->as<Text>() : nullptr) {
        const auto isLettered = [](const Style& style) {
            const auto* color = std::get_if<Color>(&style.fill.paint);
            return color && color->alpha > 0 && isNone(style.stroke.paint);
        };
        const auto isGlyphs = [](const auto& part) { return std::holds_alternative<scene::Glyphs>(part->content); };
        if (!isRasterized && std::all_of(group->children.begin() + 1, group->children.end(), isGlyphs))
            return;
        for (const scene::TextPart& part : scene::textParts(*text, node->style)) {
            if (isRasterized || !isLettered(part.style))
                m_lettering.hide(target.cairo, part.glyphs, text->characters, inner.place);
        }
    } else if (isRasterized) {
        for (const scene::ItemPtr& child : group->children)
            hideText(*child, inner, true);
    }
}

/// Viewers draw a pattern as a bitmap, with seams, so repeats are written one by one while the file stays small.
bool Painter::canSpellOut(double points) {
    constexpr double kMostInObject = 40'000;
    constexpr double kMostInPage = 400'000;
    if (!(points <= std::min(kMostInObject, kMostInPage - m_pointsSpelledOut)))
        return false;
    m_pointsSpelledOut += points;
    return true;
}

void Painter::cover(const Hatch& hatch, const Target& target) {
    const Place& place = target.place;
    const bool isFine = isTooFine(hatch, place.toSurface, place.pixel);
    setColor(target.cairo, isFine ? meanColorOf(hatch) : hatch.background);
    cairo_paint(target.cairo);
    if (isFine || hatch.lineWidth <= 0)
        return;
    const Rect area = inverseOf(place.toSurface)(place.visible);
    if (canSpellOut((hatch.crossed ? 8 : 4) * length(area.size()) / hatch.gap)) {
        drawShape({linesOf(hatch, area).value_or(Path()), FillRule::NonZero, hatch.color}, target);
        return;
    }
    Target turned = target;
    turned.place = place.within(Transform::rotation(-hatch.angle));
    coverWithPattern(m_tiles.of(hatch), turned);
}

void Painter::cover(const raster::Picture& picture, const Target& target) {
    if (const scene::Tile* tile = m_tiles.of(picture)) {
        cover(*tile, target);
        return;
    }
    setSource(target.cairo, m_images.sourceOf(picture), target.place.toSurface);
    cairo_paint(target.cairo);
}

void Painter::cover(const scene::Tile& tile, const Target& target) {
    constexpr int kFarthestCell = 1 << 29;
    const Place& place = target.place;
    const Rect& cell = tile.cell;
    const Transform fromCells = place.toSurface * Transform{cell.width(), 0, 0, cell.height(), cell.left, cell.top};
    const PixelRect cells = fromCells.inverse()
                                .value_or(Transform{})(place.visible)
                                .pixelsWithin({-kFarthestCell, -kFarthestCell, kFarthestCell, kFarthestCell});
    const double count = 1.0 * cells.width() * cells.height();
    // A cell that is larger than the object can be larger than any pattern. Within a tile, cells would multiply.
    const bool isFew = count <= 4 && place.toSurface(cell).size().x > place.visible.width() && !target.isInTile;
    if (!isFew && (target.isInTile || !canSpellOut(count * static_cast<double>(m_efforts.effortOf(tile))))) {
        coverWithPattern(tile, target);
        return;
    }
    scene::Group inCell{.children = {tile.content}, .isolates = true};
    if (!cell.contains(tile.content->bounds))
        inCell.clip = Clip{Path::rectangle(cell)};
    const scene::ItemPtr item = scene::share({std::move(inCell)});
    const Source layer = layerOf(target, [&](const Target& inner) {
        for (int row = cells.top; row < cells.bottom; ++row) {
            for (int column = cells.left; column < cells.right; ++column) {
                const Transform shift = Transform::translation({column * cell.width(), row * cell.height()});
                draw(*item, {.cairo = inner.cairo,
                             .place = Place::ofScene(place.toSurface * shift, place.visible, place.pixel),
                             .isInTile = true});
            }
        }
    });
    cairo_set_source(target.cairo, layer.get());
    cairo_paint(target.cairo);
}

void Painter::coverWithPattern(const scene::Tile& tile, const Target& target) {
    const Place& place = target.place;
    const Rect& cell = tile.cell;
    // Cairo needs whole numbers for a cell's sides, and large ones keep the rounding of its coordinates small.
    constexpr double kSide = 1024;
    const Transform toUnits = Transform::scaling(kSide / cell.width(), kSide / cell.height()) *
                              Transform::translation(Point{} - cell.topLeft());
    const double pixel = place.pixel * toUnits.meanScale() / place.toSurface.meanScale();
    Surface& surface =
        m_cells[{tile.content, {cell.left, cell.top, cell.right, cell.bottom, static_cast<float>(pixel)}}];
    if (!surface) {
        const Place inCell = Place::ofScene(toUnits, {0, 0, kSide, kSide}, pixel);
        surface = recordingOf(inCell.visible, [&](cairo_t* cairo) {
            draw(*tile.content, {.cairo = cairo, .place = inCell, .isInTile = true});
        });
    }
    const Source source(cairo_pattern_create_for_surface(surface.get()));
    cairo_pattern_set_extend(source.get(), CAIRO_EXTEND_REPEAT);
    setSource(target.cairo, source, place.toSurface * inverseOf(toUnits));
    cairo_paint(target.cairo);
}

} // namespace burin::print
