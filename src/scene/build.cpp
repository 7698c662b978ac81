#include "scene/build.h"

#include "base/match.h"
#include "scene/origin.h"
#include "scene/parts.h"
#include "scene/resolve_paint.h"
#include "scene/shape_items.h"
#include "scene/solid_item.h"
#include "scene/text_item.h"

#include <unordered_map>

// A group's item holds one plain item for each chunk of its children. That lets a build or a comparison skip
// whole chunks, and their bounds serve as a box tree.

namespace burin::scene {
namespace {

constexpr std::size_t kManyNodes = 1000;

/// Items of the last scene that lay in chunks which have changed.
using Leftovers = std::unordered_map<NodeId, ItemPtr>;

ItemPtr buildNode(const NodePtr& node, const ItemPtr& previous, Units units, Leftovers& leftovers);

std::span<const ItemPtr> childrenOf(const ItemPtr& item) {
    const auto* group = item ? std::get_if<Group>(&item->content) : nullptr;
    return group ? std::span(group->children) : std::span<const ItemPtr>();
}

void leave(const ItemPtr& chunk, Leftovers& leftovers) {
    for (const ItemPtr& item : childrenOf(chunk)) {
        if (item->node != 0)
            leftovers.emplace(item->node, item);
    }
}

/// So that ungrouping builds nothing anew, leaves the members of those of `groups` that are not among `children`.
void leaveMembers(std::span<const ItemPtr> groups, const Children& children, Leftovers& leftovers) {
    std::unordered_map<NodeId, ItemPtr> gone;
    for (const ItemPtr& group : groups)
        gone.emplace(group->node, group);
    for (const NodePtr& node : children.nodes())
        gone.erase(node->id);
    for (const auto& [id, group] : gone) {
        for (const ItemPtr& chunk : childrenOf(group))
            leave(chunk, leftovers);
    }
}

std::vector<ItemPtr> buildChildren(const Children& children, const ItemPtr& previous, Units units,
                                   Leftovers& leftovers) {
    std::unordered_map<const void*, ItemPtr> keptChunks;
    if (previous) {
        for (const auto& chunk : children.chunks())
            keptChunks.emplace(chunk.get(), nullptr);
        std::vector<ItemPtr> groups;
        for (const ItemPtr& old : childrenOf(previous)) {
            if (const auto kept = keptChunks.find(old->source.get()); kept != keptChunks.end()) {
                kept->second = old;
                continue;
            }
            leave(old, leftovers);
            std::ranges::copy_if(childrenOf(old), std::back_inserter(groups), [](const ItemPtr& item) {
                return item->node && nodeOf(*item)->as<burin::Group>();
            });
        }
        std::size_t changed = 0;
        for (const auto& chunk : children.chunks())
            changed += keptChunks[chunk.get()] ? 0 : chunk->nodes.size();
        if (!groups.empty() && changed > kManyNodes)
            leaveMembers(groups, children, leftovers);
    }
    const auto lookUp = [](const auto& map, auto key) {
        const auto found = map.find(key);
        return found == map.end() ? nullptr : found->second;
    };

    std::vector<ItemPtr> items;
    for (const auto& chunk : children.chunks()) {
        if (items.emplace_back(lookUp(keptChunks, chunk.get())))
            continue;
        Group group;
        group.children.reserve(chunk->nodes.size());
        for (const NodePtr& node : chunk->nodes) {
            if (node->visible)
                group.children.push_back(buildNode(node, lookUp(leftovers, node->id), units, leftovers));
        }
        items.back() = share({.content = std::move(group), .source = chunk});
    }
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

ItemPtr buildNode(const NodePtr& node, const ItemPtr& previous, Units units, Leftovers& leftovers) {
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
    const Style& style = *node->style;
    std::vector<ItemPtr> parts = node->solid
                                     ? std::vector{solidItem(*node, units)}
                                     : match(
                                           node->content,
                                           [&](const burin::Group& group) {
                                               return buildChildren(group.children, previous, units, leftovers);
                                           },
                                           [&](const Mark&) { return partItems(*node, units); },
                                           [&](const Dimension&) { return partItems(*node, units); },
                                           [&](const Text& text) { return textItems(text, node->style); },
                                           [&](const auto& shape) { return shapeItems(pathOf(shape), style); });

    Group group = withEffects(std::move(parts), *node);
    const Item* lone = group.children.size() == 1 && group.isPlain() ? group.children[0].get() : nullptr;
    if (lone && std::holds_alternative<Shape>(lone->content) && lone->transform == Transform{})
        item.content = lone->content;
    else
        item.content = std::move(group);
    return share(std::move(item));
}

} // namespace

ItemPtr build(const Document& document, const ItemPtr& previous) {
    Leftovers leftovers;
    return share({Group{buildChildren(document.layers, previous, document.units, leftovers)}});
}

ItemPtr build(const NodePtr& node, Units units) {
    Leftovers leftovers;
    return buildNode(node, nullptr, units, leftovers);
}

} // namespace burin::scene
