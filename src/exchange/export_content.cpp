#include "exchange/export_content.h"

#include "storage/refusal.h"

namespace burin {
namespace {

enum class Rest : std::uint8_t { Kept, Dropped };

Selection layersNamed(const Children& layers, const QStringList& names) {
    std::vector<NodeId> ids;
    for (const QString& name : names) {
        const std::size_t before = ids.size();
        for (const NodePtr& layer : layers.nodes()) {
            if (layer->name == name)
                ids.push_back(layer->id);
        }
        if (ids.size() == before)
            throw Refusal({phrase("Export", "the drawing has no layer named “%1”"), name});
    }
    return Selection(std::move(ids));
}

/// With `ids` and the groups that hold them made visible. Null where the node neither is nor holds one.
NodePtr shown(const NodePtr& node, const Selection& ids, Rest rest);

/// The same, for those of `children` that are kept. Nothing where none is or holds one of `ids`.
std::optional<Children> shown(const Children& children, const Selection& ids, Rest rest) {
    std::vector<NodePtr> kept;
    bool holdsAny = false;
    for (const auto& chunk : children.chunks()) {
        const bool mayHold = chunk->mayHold(ids);
        for (const NodePtr& node : chunk->nodes) {
            const NodePtr chosen = mayHold ? shown(node, ids, rest) : nullptr;
            holdsAny |= chosen != nullptr;
            if (chosen || rest == Rest::Kept)
                kept.push_back(chosen ? chosen : node);
        }
    }
    return holdsAny ? std::optional(Children(kept)) : std::nullopt;
}

NodePtr shown(const NodePtr& node, const Selection& ids, Rest rest) {
    const bool isChosen = ids.contains(node->id);
    // The very node, so that the next frame's scene can reuse its item.
    if (isChosen && node->visible)
        return node;
    std::optional<Children> inner = isChosen ? node->children() : shown(node->children(), ids, rest);
    if (!inner)
        return nullptr;
    Node copy = *node;
    copy.visible = true;
    if (auto* group = std::get_if<Group>(&copy.content))
        group->children = std::move(*inner);
    return share(std::move(copy));
}

Document withChosen(Document document, const ExportOptions& options, Rest rest) {
    const auto show = [&](const Selection& ids) {
        document.layers =
            shown(document.layers, ids, rest).value_or(rest == Rest::Kept ? document.layers : Children());
    };
    if (!options.layers.isEmpty())
        show(layersNamed(document.layers, options.layers));
    if (options.only)
        show(*options.only);
    return document;
}

ColorReduction overridden(const ColorReduction& own, const ExportOptions& options) {
    return {options.colors.value_or(own.set), options.bestColors.value_or(own.count),
            options.grayBits.value_or(own.bits), options.dither.value_or(own.dither)};
}

Animation overridden(const Animation& own, const ExportOptions& options) {
    return {options.duration.value_or(own.duration), options.rate.value_or(own.rate)};
}

Document overridden(Document document, const ExportOptions& options) {
    document.page.color = options.background.value_or(document.page.color);
    document.smoothing.method = options.antialiasing.value_or(document.smoothing.method);
    document.smoothing.grid = options.sampleGrid.value_or(document.smoothing.grid);
    document.smoothing.isLinear = options.isLinear.value_or(document.smoothing.isLinear);
    document.colors = overridden(document.colors, options);
    document.animation = overridden(document.animation, options);
    return withChosen(std::move(document), options, Rest::Dropped);
}

} // namespace

ExportContent::ExportContent(const Document& document, const ExportOptions& options)
    : m_options(options), m_timeline(withChosen(document, options, Rest::Kept)) {}

Document ExportContent::at(double seconds) { return overridden(m_timeline.at(seconds), m_options); }

Document shownStill(const Document& document, const ExportOptions& options) {
    const double time = options.time.value_or(0);
    return time > 0 ? ExportContent(document, options).at(time) : overridden(document, options);
}

bool exportMoves(const Document& document, const ExportOptions& options) {
    return !options.time &&
           guarded({}, [&] { return scene::moves(withChosen(document, options, Rest::Dropped)); }).value_or(false);
}

Animation exportAnimation(const ExportFormat& format, const Document& document, const ExportOptions& options) {
    Animation animation = overridden(document.animation, options);
    if (format.canMove())
        animation.rate = std::min(animation.rate, format.fastestRate);
    return animation;
}

ExportColors exportColors(const ExportFormat& format, const Document& document, const ExportOptions& options) {
    ColorReduction reduction = overridden(document.colors, options);
    if (format.kind != ExportFormat::Kind::Pixels)
        reduction = {};
    else if (format.isIndexed && reduction.set == ColorSet::Full)
        reduction = {ColorSet::Best, kIndexedColors, reduction.bits, reduction.dither};
    return {reduction,
            document.palette,
            {options.isLinear.value_or(document.smoothing.isLinear), format.hasAlpha && !format.isIndexed,
             options.threads}};
}

} // namespace burin
