#include "editor/layers.h"

#include "document/edit.h"

#include <QCoreApplication>

namespace burin {
namespace {

State withSelectionPruned(State state) {
    std::vector<NodeId> kept;
    for (const NodePtr& layer : state.document.layers.nodes()) {
        if (!isEditable(*layer))
            continue;
        for (const Placed& placed : locate({.layers = layer->children()}, state.selection))
            kept.push_back(placed.node->id);
    }
    state.selection = Selection(std::move(kept));
    return state;
}

State withLayerChanged(State state, NodeId layer, const std::function<void(Node&)>& change) {
    state.document = changed(std::move(state.document), {layer}, change);
    return state;
}

} // namespace

QString layerName(const Node& layer) {
    return layer.name.isEmpty() ? QCoreApplication::translate("Layers", "Unnamed layer") : layer.name;
}

std::size_t layerIndex(const Document& document, NodeId layer) {
    auto layers = document.layers.nodes();
    return std::ranges::distance(layers.begin(), std::ranges::find(layers, layer, &Node::id));
}

State withLayerAdded(State state) {
    const NodePtr layer = share(newLayer(state.document));
    const std::size_t index = layerIndex(state.document, state.layer) + 1;
    state.document = inserted(std::move(state.document), 0, std::array{layer}, index);
    state.layer = layer->id;
    return state;
}

State withLayerRemoved(State state, NodeId layer) {
    if (state.document.layers.size() == 1)
        return state;
    const std::size_t index = layerIndex(state.document, layer);
    state.document = removed(std::move(state.document), {layer});
    if (state.layer == layer)
        state.layer = state.document.layers[index == 0 ? 0 : index - 1]->id;
    return withSelectionPruned(std::move(state));
}

State withLayerMoved(State state, NodeId layer, std::size_t index) {
    const NodePtr node = find(state.document, layer);
    state.document = inserted(removed(std::move(state.document), {layer}), 0, std::array{node}, index);
    return state;
}

State withLayerName(State state, NodeId layer, const QString& name) {
    if (name.simplified().isEmpty())
        return state;
    return withLayerChanged(std::move(state), layer, [&](Node& node) { node.name = name.simplified(); });
}

State withLayerVisible(State state, NodeId layer, bool visible) {
    return withSelectionPruned(
        withLayerChanged(std::move(state), layer, [&](Node& node) { node.visible = visible; }));
}

State withLayerLocked(State state, NodeId layer, bool locked) {
    return withSelectionPruned(
        withLayerChanged(std::move(state), layer, [&](Node& node) { node.locked = locked; }));
}

State withLayerOpacity(State state, NodeId layer, double opacity) {
    return withLayerChanged(std::move(state), layer, [&](Node& node) {
        Style style = *node.style;
        style.opacity = opacity;
        node.style = std::move(style);
    });
}

} // namespace burin
