#include "editor/state.h"

#include "document/edit.h"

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
    return a == b || (a.size() == b.size() && std::ranges::equal(a.nodes(), b.nodes(), isSame));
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

} // namespace burin
