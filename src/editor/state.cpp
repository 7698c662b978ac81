#include "editor/state.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "document/selected.h"

namespace burin {
namespace {

bool areSame(const Children& a, const Children& b) {
    const auto isSame = [](const NodePtr& first, const NodePtr& second) {
        if (first == second || *first == *second)
            return true;
        if (!first->as<Group>() || !second->as<Group>())
            return false;
        Node withSecondsChildren = *first;
        std::get<Group>(withSecondsChildren.content).children = second->children();
        return withSecondsChildren == *second && areSame(first->children(), second->children());
    };
    if (a.size() != b.size())
        return false;
    const auto [inA, inB] = std::ranges::mismatch(a.chunks(), b.chunks());
    const auto nodesFrom = [](auto chunk, const Children& all) {
        return std::span(chunk, all.chunks().end()) |
               std::views::transform([](const Children::ChunkPtr& each) -> auto& { return each->nodes; }) |
               std::views::join;
    };
    return std::ranges::equal(nodesFrom(inA, a), nodesFrom(inB, b), isSame);
}

} // namespace

State opened(Document document) {
    NodeId current = document.layers[document.layers.size() - 1]->id;
    for (const NodePtr& layer : document.layers.nodes()) {
        if (isEditable(*layer))
            current = layer->id;
    }
    return {std::move(document), {}, current};
}

State withObject(State state, Node node) {
    if (const auto toLayer = find(state.document, state.layer)->transform.inverse())
        node.transform = *toLayer * node.transform;
    state.selection = {node.id};
    state.document = inserted(std::move(state.document), state.layer, std::array{share(std::move(node))});
    return state;
}

bool isSameDrawing(const Document& a, const Document& b) {
    Document withOtherLayers = a;
    withOtherLayers.layers = b.layers;
    return withOtherLayers == b && areSame(a.layers, b.layers);
}

Selection editableObjects(const Document& document) {
    std::vector<NodeId> ids;
    for (const NodePtr& layer : document.layers.nodes()) {
        for (const NodePtr& object : layer->children().nodes()) {
            if (isEditable(*layer) && isEditable(*object))
                ids.push_back(object->id);
        }
    }
    return Selection(std::move(ids));
}

bool holdsAny(const Node& group, const Selection& ids) {
    return anySelected(group.children(), ids, [](const NodePtr&, const Transform&, NodeId) { return true; });
}

Selection nodesWithin(const Document& document, const Selection& ids,
                      const std::function<bool(const Node&)>& test) {
    std::vector<NodeId> found;
    const auto search = [&](this const auto& self, const Node& node) -> void {
        if (test(node))
            found.push_back(node.id);
        for (const NodePtr& child : node.children().nodes())
            self(*child);
    };
    forEachSelected(document, ids, search);
    return Selection(std::move(found));
}

Document spliced(Document document, const Replacements& replacements) {
    const Selection ids(std::vector<NodeId>(std::from_range, std::views::keys(replacements)));
    return withSiblingsChanged(std::move(document), ids, [&](std::vector<NodePtr>& siblings) {
        for (const NodePtr& node : std::exchange(siblings, {})) {
            if (const auto found = replacements.find(node->id); found != replacements.end())
                siblings.append_range(found->second);
            else
                siblings.push_back(node);
        }
    });
}

} // namespace burin
