#include "document/document.h"

#include <QCoreApplication>

namespace burin {
namespace {

void locateIn(const Children& children, const Selection& ids, const Transform& toDocument, NodeId parent,
              std::vector<Placed>& found) {
    for (const auto& chunk : children.chunks()) {
        if (!chunk->mayHold(ids))
            continue;
        for (const NodePtr& node : chunk->nodes) {
            if (ids.contains(node->id))
                found.push_back({node, toDocument, parent});
            else if (node->as<Group>())
                locateIn(node->children(), ids, toDocument * node->transform, node->id, found);
        }
    }
}

} // namespace

Node newLayer(const Document& document) {
    for (int number = 1;; ++number) {
        const QString name = QCoreApplication::translate("Document", "Layer %1").arg(number);
        if (std::ranges::none_of(document.layers.nodes(),
                                 [&](const NodePtr& layer) { return layer->name == name; }))
            return {.name = name};
    }
}

Document newDocument() { return {.layers = Children(std::array{share(newLayer({}))})}; }

std::vector<Placed> locate(const Document& document, const Selection& ids) {
    std::vector<Placed> found;
    locateIn(document.layers, ids, {}, 0, found);
    return found;
}

NodePtr find(const Document& document, NodeId id) {
    const auto found = locate(document, {id});
    return found.empty() ? nullptr : found.front().node;
}

} // namespace burin
