#include "render/display_list.h"

#include "base/match.h"
#include "base/prefetch.h"
#include "raster/crisp_shader.h"
#include "render/pixel_fit.h"
#include "render/solid_picture.h"
#include "scene/near.h"

namespace burin {
namespace {

using Role = raster::Mark::Role;

/// A dash pattern that repeats within this many pixels is drawn as its mean.
constexpr double kFinestDashes = 0.125;

const Path& unitSquare() {
    static const Path square = Path::rectangle({0, 0, 1, 1});
    return square;
}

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

/// Where a hatch, a tile or an image is clear, its shape has a hole.
bool fillsItsShape(const scene::Paint& paint) {
    const auto* pattern = std::get_if<Shared<scene::Pattern>>(&paint);
    if (!pattern)
        return !scene::isInvisible(paint);
    return std::holds_alternative<raster::Gradient>((*pattern)->source) ||
           std::holds_alternative<raster::CornerBlend>((*pattern)->source);
}

/// The visible stroke of a group that only fills and strokes one path.
const StrokeStyle* outlineOf(const scene::Group& group) {
    if (group.children.size() != 2 || group.children[0]->node || group.children[1]->node)
        return nullptr;
    const auto* fill = std::get_if<scene::Shape>(&group.children[0]->content);
    const auto* stroke = std::get_if<scene::Shape>(&group.children[1]->content);
    if (!fill || !stroke || fill->path.get() != stroke->path.get())
        return nullptr;
    if (std::holds_alternative<FillRule>(stroke->region))
        std::swap(fill, stroke);
    return scene::isInvisible(stroke->paint) ? nullptr : stroke->stroke();
}

/// Goes round `box` and back, which changes no winding.
void surround(Polygons& outline, const Rect& box) {
    auto corners = box.corners();
    for (int round = 0; round < 2; ++round) {
        outline.points.append_range(corners);
        outline.endContour();
        std::ranges::reverse(corners);
    }
}

} // namespace

void DisplayList::begin(const View& view, const raster::Filter& filter, raster::Frame& frame,
                        const PixelRect& blurred, Allowance allowance) {
    m_blurred = blurred;
    m_allowance = allowance;
    m_view = &view;
    m_frame = &frame;
    m_edges = filter.isSampled ? Edges::Sampled : Edges::Smooth;
    if (view.smoothing.method == Antialiasing::None)
        m_edges = Edges::Crisp;
    m_picture = {0, 0, frame.area.right / filter.across, frame.area.bottom / filter.down};
    m_paper = Path::rectangle(Rect::of(view.paperArea.value_or(m_picture)));
    const int top = frame.firstBand() * raster::kBandHeight;
    m_raster = {{raster::kTolerance, Rect::of(m_picture), view.pixel},
                Transform::scaling(filter.across, filter.down),
                frame.area.intersected({0, top, frame.area.right, top + frame.bandCount() * raster::kBandHeight})};
    m_fromFrame = Transform::scaling(1.0 / filter.across, 1.0 / filter.down);
    // Whole tiles decide what is hidden, so every mark that touches a damaged tile counts.
    m_reach = m_fromFrame(Rect::of(frame.damage).inflated(4));
    m_entries.clear();
    m_loads.clear();
    m_imprints.clear();
    m_shaders.clear();
    m_fittedGlyphs.clear();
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
    if (item.isCrisp)
        context.edges = Edges::Crisp;
    const std::size_t first = m_loads.size();
    std::visit([&](const auto& content) { add(content, bounds, context); }, item.content);
    // Only a lone mark is sure to be the item's own ink, and not a clip or the paper.
    if (m_loads.size() == first + 1 && !std::holds_alternative<scene::Group>(item.content) &&
        !m_frame->marks.back().isClip()) {
        const Rect rows = bounds.intersected(m_reach);
        m_loads.back().top = static_cast<float>(rows.top);
        m_loads.back().bottom = static_cast<float>(rows.bottom);
    }
}

void DisplayList::addPaper(std::uint32_t group) { addMark({&m_paper}, {m_view->paper.premultiplied(), group}); }

void DisplayList::add(const scene::Group& group, const Rect& bounds, Context context) {
    context.opacity *= context.isShape ? 1 : group.opacity;
    const bool hasFactors = group.blend == BlendMode::Factors;
    if ((context.opacity < 0.5 / 255 && !hasFactors) || group.children.empty() ||
        (context.isShape && group.blend == BlendMode::Erase))
        return;
    if (group.blend == BlendMode::Normal || context.isShape) {
        addUnblended(group, bounds, context, false);
        return;
    }
    if (group.blend == BlendMode::Erase && context.group == 0 && m_view->paper.alpha > 0) {
        // The paper is erased with all the rest, and as much of it is added again.
        Context again = context;
        isolate(again, bounds).blend = BlendMode::Add;
        isolate(again, bounds).hasMask = true;
        Context inMask = again;
        isolate(inMask, bounds).masks = MaskMode::Alpha;
        addUnblended(group, bounds, inMask, true);
        addPaper(again.group);
    }
    raster::Group& blended = isolate(context, bounds);
    blended.blend = group.blend;
    blended.factors = group.factors;
    if (hasFactors) {
        Context inShape = context;
        inShape.isShape = isolate(inShape, bounds).isShape = true;
        addUnblended(group, bounds, inShape, true);
    }
    addUnblended(group, bounds, context, true);
}

void DisplayList::addUnblended(const scene::Group& group, const Rect& bounds, Context context, bool isIsolated) {
    const std::uint32_t outer = context.group;
    if (const auto& clip = group.clip)
        isolate(context, bounds,
                {clip->path.get(), nullptr, context.toPixels, clip->isCrisp ? Edges::Crisp : context.edges},
                clip->rule, clip->isInverted ? Role::InvertedClip : Role::Clip);
    if (group.mask) {
        isolate(context, bounds).hasMask = true;
        Context inMask = context;
        inMask.isShape = false;
        isolate(inMask, bounds).masks = group.maskMode;
        add(*group.mask, inMask);
    }
    if (group.blur) {
        addBlurred(group, context);
        return;
    }
    // A lone child can take the opacity itself.
    const bool fadesAsOne = context.opacity < 1 && group.children.size() > 1;
    if (fadesAsOne || (!isIsolated && context.group == outer && !group.isPlain() && group.childrenBlend()))
        isolate(context, bounds);
    const StrokeStyle* outline = context.edges == Edges::Crisp ? outlineOf(group) : nullptr;
    context.isWithinLine = outline && raster::PixelStroker::isThin(*outline, context.toPixels, m_raster.precision);
    scene::forEachNear(group, context.toPixels, m_reach.inflated(kInkMargin + 1),
                       [&](const scene::Item& child) { add(child, context); });
}

Smoothing DisplayList::innerSmoothing(const Context& context) const {
    Antialiasing method = m_view->smoothing.method == Antialiasing::Area ? Antialiasing::Area : Antialiasing::Exact;
    if (context.edges == Edges::Crisp)
        method = Antialiasing::None;
    return {.method = method, .isLinear = m_view->smoothing.isLinear};
}

View DisplayList::innerView(const Context& context) const {
    return {.transform = context.toPixels,
            .smoothing = innerSmoothing(context),
            .threads = m_view->threads,
            .page = context.pageToPixels,
            .pixel = m_view->pixel};
}

void DisplayList::add(const scene::Solid& solid, const Rect& bounds, const Context& context) {
    const PixelRect area = bounds.intersected(m_reach).pixelsWithin(m_picture);
    if (area.isEmpty() || !context.toPixels.inverse())
        return;
    auto pixels =
        std::make_shared<const Pixmap>(pictureOf(solid, innerView(context), m_picture, area, m_tiles, m_allowance));
    // What a frame takes to be hidden must not depend on its damage, so no part of the picture counts as opaque.
    const raster::Picture picture{std::make_shared<const raster::Texture>(std::move(pixels), 0),
                                  raster::Enlargement::Squares};
    const Transform toPixels = Transform::translation(Rect::of(area).topLeft() - Point{});
    addShaded({&unitSquare(), nullptr, toPixels * Transform::scaling(area.width(), area.height()), m_edges},
              FillRule::NonZero, raster::makeShader(picture, inverseOf(toPixels) * m_fromFrame), context);
}

void DisplayList::addBlurred(const scene::Group& group, const Context& context) {
    const auto& [picture, toPixels, region] = m_blurs.pictureOf(group, innerView(context), m_blurred, m_allowance);
    if (const auto fromPixels = toPixels.inverse(); fromPixels && picture.texture)
        addShaded({&region, nullptr, toPixels, m_edges}, FillRule::NonZero,
                  raster::makeShader(picture, *fromPixels * m_fromFrame), context);
}

void DisplayList::add(const scene::Glyphs& run, const Rect& bounds, Context context) {
    // Glyphs can overlap, and must not be darker where they do.
    context.opacity *= context.isShape ? 1 : run.color.alpha / 255.0;
    if (context.opacity < 1)
        isolate(context, bounds);
    const raster::Mark mark{Color{run.color.red, run.color.green, run.color.blue}.premultiplied(), context.group};

    const auto first = static_cast<std::uint32_t>(m_imprints.size());
    const Rect nearby = m_reach.inflated(StampCache::kReach);
    const auto addGlyph = [&](const Shared<Path>& outline, const Transform& toPixels, bool mayStamp) {
        if (!mayStamp || m_raster.toFrame != Transform{} || !StampCache::suits(toPixels))
            addMark({outline.get(), nullptr, toPixels, context.edges}, mark);
        else if (nearby.contains(Point{toPixels.e, toPixels.f}))
            m_imprints.push_back(m_stamps.imprint(outline, toPixels, m_allowance));
    };
    GlyphFitter fitter;
    for (const text::Glyph& glyph : run.glyphs) {
        const Transform toPixels = context.toPixels * glyph.placement;
        if (auto whole = context.edges == Edges::Crisp ? fitter.fit(glyph, toPixels) : std::nullopt)
            addGlyph(m_fittedGlyphs.emplace_back(std::move(whole->pixels)), whole->toPixels, glyph.face != nullptr);
        else
            addGlyph(glyph.outline, toPixels, context.edges == Edges::Smooth);
    }
    if (first < m_imprints.size())
        addMark({.firstImprint = first, .endImprint = static_cast<std::uint32_t>(m_imprints.size())}, mark);
}

void DisplayList::add(const scene::Shape& shape, const Rect& bounds, const Context& context) {
    if (shape.solid) {
        add(*shape.solid, bounds, context);
        return;
    }
    const Entry region{shape.path.get(), shape.stroke(), context.toPixels, context.edges, context.isWithinLine};
    if (context.isShape && fillsItsShape(shape.paint)) {
        addMark(region, {kBlack.premultiplied(), context.group, shape.rule()});
        return;
    }
    if (const auto* color = std::get_if<Color>(&shape.paint)) {
        if (const Pixel pixel = color->faded(context.opacity).premultiplied(); pixel != 0)
            addMark(region, {pixel, context.group, shape.rule()});
        return;
    }
    const scene::Pattern& pattern = *std::get<Shared<scene::Pattern>>(shape.paint);
    Transform toPixels = (pattern.isOnPage ? context.pageToPixels : context.toPixels) * pattern.transform;
    if (context.edges == Edges::Crisp && pattern.isOnPage && !std::holds_alternative<Hatch>(pattern.source)) {
        const auto* tile = std::get_if<scene::Tile>(&pattern.source);
        toPixels = fitted(tile ? tile->cell : Rect{0, 0, 1, 1}, toPixels);
    }
    match(
        pattern.source,
        [&](const scene::Tile& tile) { addTiled(region, shape.rule(), tile, toPixels, bounds, context); },
        [&](const auto& paint) { addShaded(region, shape.rule(), paint, toPixels, context); });
}

void DisplayList::addShaded(const Entry& region, FillRule rule, const auto& paint, const Transform& toPixels,
                            const Context& context) {
    const auto fromPixels = toPixels.inverse();
    if (!fromPixels)
        return;
    const auto shader = [&] {
        if constexpr (requires { raster::makeCrispShader(paint, toPixels, Vec2{}); }) {
            if (context.edges == Edges::Crisp)
                return raster::makeCrispShader(paint, toPixels, m_raster.toFrame(Vec2{1, 1}));
        }
        if constexpr (std::same_as<decltype(paint), const Hatch&>)
            return raster::makeShader(paint, *fromPixels * m_fromFrame, m_frame->isLinear);
        else
            return raster::makeShader(paint, *fromPixels * m_fromFrame);
    };
    addShaded(region, rule, shader(), context);
}

void DisplayList::addShaded(const Entry& region, FillRule rule, std::unique_ptr<raster::Shader> shader,
                            const Context& context) {
    addMark(region, {.color = kBlack.faded(context.opacity).premultiplied(),
                     .group = context.group,
                     .rule = rule,
                     .shader = m_shaders.emplace_back(std::move(shader)).get()});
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
        View view = *m_view;
        view.smoothing = innerSmoothing(context);
        const auto [picture, toTile] = m_tiles.pictureOf(tile, toPixels, view, m_allowance);
        addShaded(region, rule, picture, toPixels * toTile, context);
        return;
    }

    isolate(context, bounds, region, rule);
    const PixelRect cells = (*toCells)(bounds.intersected(m_reach.inflated(kInkMargin)))
                                .pixelsWithin({-kFarthestCell, -kFarthestCell, kFarthestCell, kFarthestCell});
    for (int row = cells.top; row < cells.bottom; ++row) {
        for (int column = cells.left; column < cells.right; ++column) {
            const Transform shifted =
                toPixels * Transform::translation({column * tile.cell.width(), row * tile.cell.height()});
            Context inCell{shifted, shifted, context.edges, 1, context.group, true, context.isShape};
            if (!tile.cell.contains(tile.content->bounds)) {
                const Transform squareToPixels = cellToPixels * Transform::translation({1.0 * column, 1.0 * row});
                isolate(inCell, shifted(tile.cell), {&unitSquare(), nullptr, squareToPixels, context.edges},
                        FillRule::NonZero);
            }
            add(*tile.content, inCell);
        }
    }
}

raster::Group& DisplayList::isolate(Context& context, const Rect& bounds) {
    const raster::Group group{context.group, m_frame->groups[context.group].depth + 1,
                              m_raster.toFrame(bounds).pixelsWithin(m_frame->area),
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
    m_loads.push_back({.effort = static_cast<std::uint32_t>(entry.path ? entry.path->points().size() : 0) + 4});
}

void DisplayList::prefetch(std::uint32_t index, int step) const {
    const Entry& entry = m_entries[index];
    if (step == 0) {
        burin::prefetch(entry);
        burin::prefetch(m_frame->marks[index]);
    } else if (step == 1 && entry.path) {
        burin::prefetch(*entry.path);
        if (entry.stroke)
            burin::prefetch(*entry.stroke);
    } else if (entry.path && !entry.path->isEmpty()) {
        burin::prefetch(entry.path->points().front(), 8 * sizeof(Point));
    }
}

void DisplayList::bin(std::uint32_t index, Tracer& tracer, raster::Bins& bins) const {
    const Entry& entry = m_entries[index];
    if (!entry.path) {
        bins.add(index, std::span(m_imprints).subspan(entry.firstImprint, entry.endImprint - entry.firstImprint));
        return;
    }
    raster::Mark& mark = m_frame->marks[index];
    // Whole pixels have whole windings, however they overlap.
    mark.isSimple = entry.edges != Edges::Smooth || isSimple(*entry.path, entry.stroke);
    const StrokeStyle* stroke = entry.stroke;
    std::optional<StrokeStyle> solid;
    if (const double repeat = stroke ? period(stroke->dash) : 0;
        repeat > 0 && repeat * entry.toPixels.largestScale() < kFinestDashes) {
        if (entry.edges != Edges::Crisp)
            mark.color = faded(mark.color, inkShare(*stroke));
        solid.emplace(*stroke).dash = {};
        stroke = &*solid;
    }
    Polygons& outline = entry.isWithinLine && !stroke
                            ? tracer.traceWithinLine(*entry.path, entry.toPixels, m_raster)
                            : tracer.trace(*entry.path, stroke, entry.toPixels, entry.edges, m_raster);
    if (mark.isInverted())
        surround(outline, Rect::of(m_frame->groups[mark.group].bounds).inflated(8));
    bins.add(index, outline);
}

} // namespace burin
