#include "editor/bucket/tree_slot.h"

#include "document/edit.h"
#include "document/lineage.h"

namespace burin {
namespace {

/// From the layer inwards.
std::vector<NodePtr> groupsAround(const Document& document, const Slot& slot) {
    std::vector<NodePtr> groups;
    for (std::size_t depth = 0; depth + 1 < slot.size(); ++depth)
        groups.push_back((groups.empty() ? document.layers : groups.back()->children())[slot[depth]]);
    return groups;
}

bool takesObjects(const Document& document, const Slot& slot) {
    return std::ranges::all_of(groupsAround(document, slot), [](const NodePtr& group) {
        return isEditable(*group) && group->style->blend != BlendMode::Erase && group->transform.inverse();
    });
}

Slot before(Slot slot, std::size_t depth) {
    slot.resize(depth);
    return slot;
}

Slot after(const Slot& slot, std::size_t depth) {
    Slot next = before(slot, depth);
    ++next.back();
    return next;
}

} // namespace

Slot slotOf(const Document& document, NodeId id) {
    Slot slot;
    const Children* siblings = &document.layers;
    for (const NodePtr& node : lineageOf(document, id)) {
        auto nodes = siblings->nodes();
        slot.push_back(std::ranges::distance(nodes.begin(), std::ranges::find(nodes, node)));
        siblings = &node->children();
    }
    return slot;
}

Slot slotOver(const Document& document, NodeId id) {
    const Slot own = slotOf(document, id);
    std::size_t depth = own.size();
    while (!takesObjects(document, after(own, depth)))
        --depth;
    return after(own, depth);
}

Slot slotBetween(const State& state, NodeId beneath, NodeId above) {
    const Document& document = state.document;
    const Slot low = slotOf(document, beneath);
    const Slot high = above != 0 ? slotOf(document, above) : Slot{document.layers.size()};
    const std::size_t current = slotOf(document, state.layer).front();
    const auto topOf = [&](std::size_t layer) { return Slot{layer, document.layers[layer]->children().size()}; };

    std::vector<Slot> choices{topOf(current)};
    for (std::size_t depth = 2; depth <= high.size(); ++depth)
        choices.push_back(before(high, depth));
    for (std::size_t depth = 2; depth <= low.size(); ++depth)
        choices.push_back(after(low, depth));
    choices.push_back(before(high, 1));
    const auto found = std::ranges::find_if(
        choices, [&](const Slot& slot) { return low < slot && slot <= high && takesObjects(document, slot); });
    if (found != choices.end())
        return *found;
    // Both lie in something that is locked.
    const Slot bottom{current, 0};
    return low < bottom && takesObjects(document, bottom) ? bottom : slotOver(document, beneath);
}

Document insertedAt(const Document& document, const Slot& slot, Node node) {
    NodeId parent = 0;
    for (const NodePtr& group : groupsAround(document, slot)) {
        node.transform = inverseOf(group->transform) * node.transform;
        parent = group->id;
    }
    if (parent == 0) {
        Node layer = newLayer(document);
        layer.content = Group{Children(std::array{share(std::move(node))})};
        node = std::move(layer);
    }
    return inserted(document, parent, std::array{share(std::move(node))}, slot.back());
}

} // namespace burin
