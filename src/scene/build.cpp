#include "scene/build.h"

#include "base/match.h"
#include "base/prefetch.h"
#include "scene/leftovers.h"
#include "scene/origin.h"
#include "scene/parts.h"
#include "scene/repainting.h"
#include "scene/resolve_paint.h"
#include "scene/shape_items.h"
#include "scene/solid_item.h"
#include "scene/text_item.h"
#include "threads/parallel.h"

// A group's item holds one plain item for each chunk of its children. That lets a build or a comparison skip
// whole chunks, and their bounds serve as a box tree.

namespace burin::scene {
namespace {

/// Fewer are built sooner than a thread wakes.
constexpr int kChunksForThreads = 4;

struct Building {
    Units units;
    Leftovers leftovers;
    int threads = 1;
};

ItemPtr buildNode(const NodePtr& node, const Building& building);

ItemPtr buildChunk(const Children::ChunkPtr& chunk, const Building& building) {
    Group group;
    group.children.reserve(chunk->nodes.size());
    for (const NodePtr& node : chunk->nodes)
        prefetch(*node);
    for (const NodePtr& node : chunk->nodes) {
        if (node->visible)
            group.children.push_back(buildNode(node, building));
    }
    return share({.content = std::move(group), .source = chunk});
}

std::vector<ItemPtr> buildChildren(const Children& children, const Building& building) {
    const auto& chunks = children.chunks();
    std::vector<ItemPtr> items;
    items.reserve(chunks.size());
    for (const auto& chunk : chunks)
        items.push_back(building.leftovers.of(*chunk));
    const auto complete = [&](int index, int) {
        if (!items[index])
            items[index] = buildChunk(chunks[index], building);
    };
    runInParallel(static_cast<int>(items.size()),
                  std::ranges::count(items, nullptr) < kChunksForThreads ? 1 : building.threads, complete);
    return items;
}

Group withEffects(std::vector<ItemPtr> parts, const Node& node) {
    const Style& style = *node.style;
    Group group{.children = std::move(parts),
                .opacity = style.opacity,
                .blend = style.blend,
                .isolates = style.isolates,
                .factors = style.factors};
    if (const Shadow& shadow = style.shadow; shadow.color.alpha > 0) {
        const Blur blur{shadow.deviation, false, shadow.color, shadow.offset};
        group.children.insert(group.children.begin(), share({Group{.children = group.children, .blur = blur}}));
        group.isolates = true;
    }
    if (style.blur.deviation != Vec2{})
        group.blur = Blur{style.blur.deviation, style.blur.isLinear};
    if (const auto* source = node.as<burin::Group>()) {
        group.clip = source->clip;
        group.mask = source->mask ? resolve(*source->mask) : nullptr;
        group.maskMode = source->maskMode;
    }
    return group;
}

std::vector<ItemPtr> partItems(const Node& node, Units units) {
    std::vector<ItemPtr> items;
    for (const Part& part : partsOf(node, units)) {
        // A label is a text to whatever reads the scene, so that an export can keep it live.
        if (const auto* text = std::get_if<Text>(&part.content))
            items.push_back(build(
                share(Node{.content = *text, .style = part.style, .transform = part.transform, .id = node.id})));
        else
            std::ranges::move(shapeItems(std::get<Shared<Path>>(part.content), *part.style),
                              std::back_inserter(items));
    }
    return items;
}

std::vector<ItemPtr> itemsOf(const Node& node, const Item* previous, const Building& building) {
    if (node.solid)
        return {solidItem(node, building.units)};
    return match(
        node.content, [&](const burin::Group& group) { return buildChildren(group.children, building); },
        [&](const Mark&) { return partItems(node, building.units); },
        [&](const Dimension&) { return partItems(node, building.units); },
        [&](const Text& text) {
            std::vector<ItemPtr> items = recoloredText(node, previous);
            return items.empty() ? textItems(text, node.style) : std::move(items);
        },
        [&](const auto& shape) {
            const Shared<Path>* path = keptPath(node, previous);
            return path ? shapeItems(*path, *node.style) : shapeItems(pathOf(shape), *node.style);
        });
}

ItemPtr buildNode(const NodePtr& node, const Building& building) {
    const ItemPtr& previous = building.leftovers.of(node->id);
    if (previous && previous->source == node)
        return previous;
    Item item{.transform = node->transform,
              .node = node->id,
              .locked = node->locked,
              .isCrisp = node->style->isCrisp && !showsMembers(*node),
              .source = node};
    const auto looks = [](const Node& each) { return std::tie(each.style, each.solid, each.content); };
    if (previous && looks(*nodeOf(*previous)) == looks(*node)) {
        item.content = previous->content;
        return share(std::move(item));
    }
    Group group = withEffects(itemsOf(*node, previous.get(), building), *node);
    const Item* lone = group.children.size() == 1 && group.isPlain() ? group.children[0].get() : nullptr;
    if (lone && std::holds_alternative<Shape>(lone->content) && lone->transform == Transform{})
        item.content = lone->content;
    else
        item.content = std::move(group);
    return share(std::move(item));
}

} // namespace

ItemPtr build(const Document& document, const ItemPtr& previous) {
    const Building building{document.units, previous ? Leftovers(*previous, document.layers) : Leftovers(),
                            threadCount(0)};
    return share({Group{buildChildren(document.layers, building)}});
}

// On one thread, since a motif is built under a lock that the motifs within it take again.
ItemPtr build(const NodePtr& node, Units units) { return buildNode(node, {units}); }

} // namespace burin::scene
