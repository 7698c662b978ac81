#include "editor/layers.h"

#include "document/edit.h"
#include "document/kinds.h"
#include "editor/copying.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr qsizetype kShownCharacters = 200;

void findSelectable(const Node& group, const Selection& ids, std::vector<NodeId>& found) {
    for (const auto& chunk : group.children().chunks()) {
        if (!chunk->mayHold(ids))
            continue;
        for (const NodePtr& node : chunk->nodes) {
            if (isEditable(*node) && ids.contains(node->id))
                found.push_back(node->id);
            else if (isEditable(*node))
                findSelectable(*node, ids, found);
        }
    }
}

NodePtr lockIn(const Children& children, const Selection& ids, const NodePtr& lock) {
    for (const auto& chunk : children.chunks()) {
        if (!chunk->mayHold(ids))
            continue;
        for (const NodePtr& node : chunk->nodes) {
            if (lock && ids.contains(node->id))
                return lock;
            if (NodePtr found = lockIn(node->children(), ids, !lock && node->locked ? node : lock))
                return found;
        }
    }
    return nullptr;
}

State withSelectionPruned(State state) {
    state.selection = selectable(state.document, state.selection);
    return state;
}

State withChanged(State state, const Selection& ids, const std::function<void(Node&)>& change) {
    state.document = changed(std::move(state.document), ids, change);
    return withSelectionPruned(std::move(state));
}

QString nameForCopy(const Node& layer, const Document& document) {
    QString name = QCoreApplication::translate("Layers", "%1 copy").arg(layerName(layer));
    const auto isTaken = [&](const NodePtr& other) { return other->name == name; };
    for (int number = 2; std::ranges::any_of(document.layers.nodes(), isTaken); ++number)
        name = QCoreApplication::translate("Layers", "%1 copy %2").arg(layerName(layer), QString::number(number));
    return name;
}

} // namespace

QString layerName(const Node& layer) {
    return layer.name.isEmpty() ? QCoreApplication::translate("Layers", "Unnamed layer") : layer.name;
}

QString objectLabel(const Node& object) {
    const auto* text = object.as<Text>();
    const QString name =
        text && object.name.isEmpty() ? text->characters.left(kShownCharacters).simplified() : object.name;
    return name.isEmpty() ? kindName(object) : name;
}

std::size_t layerIndex(const Document& document, NodeId layer) {
    auto layers = document.layers.nodes();
    return std::ranges::distance(layers.begin(), std::ranges::find(layers, layer, &Node::id));
}

Selection selectable(const Document& document, const Selection& ids) {
    std::vector<NodeId> found;
    for (const NodePtr& layer : document.layers.nodes()) {
        if (isEditable(*layer))
            findSelectable(*layer, ids, found);
    }
    return found.size() == ids.size() ? ids : Selection(std::move(found));
}

bool isAllHidden(const Document& document, const Selection& ids) {
    return std::ranges::none_of(locate(document, ids), [](const Placed& each) { return each.node->visible; });
}

bool isAllLocked(const Document& document, const Selection& ids) {
    return std::ranges::all_of(locate(document, ids), [](const Placed& each) { return each.node->locked; });
}

NodePtr lockAround(const Document& document, const Selection& ids) { return lockIn(document.layers, ids, nullptr); }

State withLayerAdded(State state) {
    const NodePtr layer = share(newLayer(state.document));
    const std::size_t index = layerIndex(state.document, state.layer) + 1;
    state.document = inserted(std::move(state.document), 0, std::array{layer}, index);
    state.layer = layer->id;
    return state;
}

State withLayersDuplicated(State state, const Selection& layers) {
    for (const Placed& layer : locate(state.document, layers)) {
        Node copy = withNewIds(*layer.node);
        copy.name = nameForCopy(copy, state.document);
        state.layer = copy.id;
        const std::size_t index = layerIndex(state.document, layer.node->id) + 1;
        state.document = inserted(std::move(state.document), 0, std::array{share(std::move(copy))}, index);
    }
    state.selection = {};
    return state;
}

State withLayersMoved(State state, const Selection& layers, std::size_t index) {
    std::vector<NodePtr> moving;
    std::size_t stayingBehind = 0;
    for (std::size_t seen = 0; const NodePtr& layer : state.document.layers.nodes()) {
        if (layers.contains(layer->id))
            moving.push_back(layer);
        else if (seen < index)
            ++stayingBehind;
        ++seen;
    }
    state.document = inserted(removed(std::move(state.document), layers), 0, moving, stayingBehind);
    return state;
}

State withLayersStepped(State state, const Selection& layers, bool forward) {
    std::vector<NodePtr> all(std::from_range, state.document.layers.nodes());
    if (forward)
        std::ranges::reverse(all);
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (layers.contains(all[i]->id) && !layers.contains(all[i - 1]->id))
            std::swap(all[i], all[i - 1]);
    }
    if (forward)
        std::ranges::reverse(all);
    state.document.layers = Children(all);
    return state;
}

State withOpacity(State state, const Selection& layers, double opacity) {
    state.document = changed(std::move(state.document), layers, [&](Node& node) {
        Style style = *node.style;
        style.opacity = opacity;
        node.style = std::move(style);
    });
    return state;
}

State withRemoved(State state, const Selection& ids) {
    std::size_t keptBehind = 0;
    for (const NodePtr& layer : state.document.layers.nodes()) {
        if (layer->id == state.layer)
            break;
        keptBehind += ids.contains(layer->id) ? 0 : 1;
    }
    state.document = removed(std::move(state.document), ids);
    if (state.document.layers.isEmpty())
        state.document.layers = newDocument().layers;
    if (ids.contains(state.layer))
        state.layer = state.document.layers[keptBehind == 0 ? 0 : keptBehind - 1]->id;
    return withSelectionPruned(std::move(state));
}

State withName(State state, NodeId id, const QString& name) {
    if (name.simplified().isEmpty() && isLayer(state.document, id))
        return state;
    return withChanged(std::move(state), {id}, [&](Node& node) { node.name = name.simplified(); });
}

State withVisible(State state, const Selection& ids, bool visible) {
    return withChanged(std::move(state), ids, [&](Node& node) { node.visible = visible; });
}

State withLocked(State state, const Selection& ids, bool locked) {
    return withChanged(std::move(state), ids, [&](Node& node) { node.locked = locked; });
}

} // namespace burin
