#include "render/display_list.h"

#include "base/match.h"

#include <ranges>

namespace burin {
namespace {

using Role = raster::Mark::Role;

/// A dash pattern that repeats within this many pixels is drawn as its mean.
constexpr double kFinestDashes = 0.125;

/// The share of a stroke that its dashes and their caps cover, where they are far shorter than a pixel.
double inkShare(const StrokeStyle& stroke) {
    const std::vector<double>& lengths = stroke.dash.lengths;
    const bool hasNoCaps = stroke.cap == Cap::Butt && stroke.pen->shape == PenShape::Round;
    double gaps = 0;
    for (std::size_t i = 1; i < lengths.size() * (1 + lengths.size() % 2); i += 2)
        gaps += std::max(0.0, lengths[i % lengths.size()] - (hasNoCaps ? 0 : stroke.width));
    return 1 - gaps / period(stroke.dash);
}

/// Whether no two parts of the outline can overlap.
bool isSimple(const Path& path, const StrokeStyle* stroke) {
    return stroke && path.points().size() == 2 && stroke->pen->shape == PenShape::Round && !stroke->hasArrows() &&
           (stroke->dash.lengths.empty() || stroke->cap == Cap::Butt);
}

/// Goes round `box` and back, which changes no winding.
void surround(Polygons& outline, const Rect& box) {
    auto corners = box.corners();
    for (int round = 0; round < 2; ++round) {
        outline.points.insert(outline.points.end(), corners.begin(), corners.end());
        outline.endContour();
        std::ranges::reverse(corners);
    }
}

} // namespace

void DisplayList::begin(const View& view, raster::Frame& frame) {
    m_view = &view;
    m_frame = &frame;
    // Whole tiles decide what is hidden, so every mark that touches a damaged tile counts.
    m_reach = Rect::of(frame.damage).inflated(4);
    m_entries.clear();
    m_effort.assign(1, 0);
    m_imprints.clear();
    m_shaders.clear();
    m_stamps.beginFrame();
    m_tiles.beginFrame();
    m_blurs.beginFrame();
    frame.marks.clear();
    frame.groups.assign(1, {});
}

void DisplayList::add(const scene::Item& item, Context context) {
    const Rect bounds = context.toPixels(item.bounds).inflated(kInkMargin);
    if (!bounds.intersects(m_reach))
        return;
    context.toPixels = context.toPixels * item.transform;
    std::visit([&](const auto& content) { add(content, bounds, context); }, item.content);
}

void DisplayList::add(const scene::Group& group, const Rect& bounds, Context context) {
    context.opacity *= group.opacity;
    if (context.opacity < 0.5 / 255 || group.children.empty())
        return;
    const std::uint32_t outer = context.group;
    if (group.blend != BlendMode::Normal)
        isolate(context, bounds).blend = group.blend;
    if (const auto& clip = group.clip)
        isolate(context, bounds, {clip->path.get(), nullptr, context.toPixels}, clip->rule,
                clip->isInverted ? Role::InvertedClip : Role::Clip);
    if (group.mask) {
        isolate(context, bounds).hasMask = true;
        Context inMask = context;
        isolate(inMask, bounds).masks = group.maskMode;
        add(*group.mask, inMask);
    }
    if (group.blur) {
        addBlurred(group, context);
        return;
    }
    // A lone child can take the opacity itself.
    const bool fadesAsOne = context.opacity < 1 && group.children.size() > 1;
    if (fadesAsOne || (context.group == outer && !group.isPlain() && group.childrenBlend()))
        isolate(context, bounds);
    for (const scene::ItemPtr& child : group.children | std::views::reverse)
        add(*child, context);
}

void DisplayList::addBlurred(const scene::Group& group, const Context& context) {
    const View view{.transform = context.toPixels,
                    .antialiasing = m_view->antialiasing,
                    .threads = m_view->threads,
                    .page = context.pageToPixels,
                    .pixel = m_view->pixel};
    const auto& [picture, toPixels, region] = m_blurs.pictureOf(group, view, m_frame->target.rect());
    if (picture.texture)
        addShaded({&region, nullptr, toPixels}, FillRule::NonZero, picture, toPixels, context);
}

void DisplayList::add(const scene::Glyphs& run, const Rect& bounds, Context context) {
    // Glyphs can overlap, and must not be darker where they do.
    context.opacity *= run.color.alpha / 255.0;
    if (context.opacity < 1)
        isolate(context, bounds);
    const raster::Mark mark{Color{run.color.red, run.color.green, run.color.blue}.premultiplied(), context.group};

    const auto first = static_cast<std::uint32_t>(m_imprints.size());
    const Rect nearby = m_reach.inflated(StampCache::kReach);
    for (const text::Glyph& glyph : run.glyphs) {
        const Transform toPixels = context.toPixels * glyph.placement;
        if (!StampCache::suits(toPixels))
            addMark({glyph.outline.get(), nullptr, toPixels}, mark);
        else if (nearby.contains(Point{toPixels.e, toPixels.f}))
            m_imprints.push_back(m_stamps.imprint(glyph.outline, toPixels));
    }
    if (first < m_imprints.size())
        addMark({.firstImprint = first, .endImprint = static_cast<std::uint32_t>(m_imprints.size())}, mark);
}

void DisplayList::add(const scene::Shape& shape, const Rect& bounds, const Context& context) {
    const Entry region{shape.path.get(), std::get_if<StrokeStyle>(&shape.region), context.toPixels};
    if (const auto* color = std::get_if<Color>(&shape.paint)) {
        if (const Pixel pixel = color->faded(context.opacity).premultiplied(); pixel != 0)
            addMark(region, {pixel, context.group, shape.rule()});
        return;
    }
    const scene::Pattern& pattern = *std::get<Shared<scene::Pattern>>(shape.paint);
    const Transform toPixels = (pattern.isOnPage ? context.pageToPixels : context.toPixels) * pattern.transform;
    match(
        pattern.source,
        [&](const scene::Tile& tile) { addTiled(region, shape.rule(), tile, toPixels, bounds, context); },
        [&](const auto& paint) { addShaded(region, shape.rule(), paint, toPixels, context); });
}

void DisplayList::addShaded(const Entry& region, FillRule rule, const auto& paint, const Transform& toPixels,
                            const Context& context) {
    if (const auto toPaint = toPixels.inverse()) {
        const raster::Shader* shader = m_shaders.emplace_back(raster::makeShader(paint, *toPaint)).get();
        addMark(region, {.color = kBlack.faded(context.opacity).premultiplied(),
                         .group = context.group,
                         .rule = rule,
                         .shader = shader});
    }
}

/// Draws the cells one by one where that is affordable: they are then as exact as anything else.
void DisplayList::addTiled(const Entry& region, FillRule rule, const scene::Tile& tile, const Transform& toPixels,
                           const Rect& bounds, Context context) {
    constexpr double kPixelsPerPoint = 20;
    constexpr double kHugeCell = 1 << 20;
    constexpr int kFarthestCell = 1 << 30;
    const Transform cellToPixels =
        toPixels * Transform{tile.cell.width(), 0, 0, tile.cell.height(), tile.cell.left, tile.cell.top};
    const auto toCells = cellToPixels.inverse();
    if (!toCells)
        return;
    const double cellArea = 1 / (toCells->largestScale() * toCells->largestScale());
    // Within a tile of a tile, the cells would multiply.
    if (context.isInTile ||
        cellArea < std::min(kHugeCell, kPixelsPerPoint * static_cast<double>(m_tiles.effortOf(tile)))) {
        const auto [picture, toTile] = m_tiles.pictureOf(tile, toPixels, *m_view);
        addShaded(region, rule, picture, toPixels * toTile, context);
        return;
    }

    static const Path unitSquare = Path::rectangle({0, 0, 1, 1});
    isolate(context, bounds, region, rule);
    const PixelRect cells = (*toCells)(bounds.intersected(m_reach.inflated(kInkMargin)))
                                .pixelsWithin({-kFarthestCell, -kFarthestCell, kFarthestCell, kFarthestCell});
    for (int row = cells.top; row < cells.bottom; ++row) {
        for (int column = cells.left; column < cells.right; ++column) {
            const Transform shifted =
                toPixels * Transform::translation({column * tile.cell.width(), row * tile.cell.height()});
            Context inCell{shifted, shifted, 1, context.group, true};
            if (!tile.cell.contains(tile.content->bounds)) {
                const Transform squareToPixels = cellToPixels * Transform::translation({1.0 * column, 1.0 * row});
                isolate(inCell, shifted(tile.cell), {&unitSquare, nullptr, squareToPixels}, FillRule::NonZero);
            }
            add(*tile.content, inCell);
        }
    }
}

raster::Group& DisplayList::isolate(Context& context, const Rect& bounds) {
    const raster::Group group{context.group, m_frame->groups[context.group].depth + 1,
                              bounds.pixelsWithin(m_frame->target.rect()),
                              kBlack.faded(std::exchange(context.opacity, 1)).alpha};
    context.group = static_cast<std::uint32_t>(m_frame->groups.size());
    return m_frame->groups.emplace_back(group);
}

void DisplayList::isolate(Context& context, const Rect& bounds, const Entry& clip, FillRule rule, Role role) {
    isolate(context, bounds).hasClip = true;
    addMark(clip, {.group = context.group, .rule = rule, .role = role});
}

void DisplayList::addMark(const Entry& entry, const raster::Mark& mark) {
    m_entries.push_back(entry);
    m_frame->marks.push_back(mark);
    m_effort.push_back(m_effort.back() + (entry.path ? entry.path->points().size() : 0) + 4);
}

void DisplayList::bin(std::uint32_t index, scene::Outliner& outliner, raster::Bins& bins) const {
    const Entry& entry = m_entries[index];
    if (!entry.path) {
        bins.add(index, std::span(m_imprints).subspan(entry.firstImprint, entry.endImprint - entry.firstImprint));
        return;
    }
    raster::Mark& mark = m_frame->marks[index];
    const Precision precision{raster::kTolerance, Rect::of(m_frame->target.rect()), m_view->pixel};
    mark.isSimple = isSimple(*entry.path, entry.stroke);
    if (!entry.stroke) {
        Polygons& outline = outliner.outline(*entry.path, entry.toPixels, precision);
        if (mark.isInverted())
            surround(outline, Rect::of(m_frame->groups[mark.group].bounds).inflated(8));
        bins.add(index, outline);
    } else if (const double repeat = period(entry.stroke->dash);
               repeat > 0 && repeat * entry.toPixels.largestScale() < kFinestDashes) {
        StrokeStyle solid = *entry.stroke;
        solid.dash = {};
        mark.color = faded(mark.color, inkShare(*entry.stroke));
        bins.add(index, outliner.outline(*entry.path, solid, entry.toPixels, precision));
    } else {
        bins.add(index, outliner.outline(*entry.path, *entry.stroke, entry.toPixels, precision));
    }
}

} // namespace burin
