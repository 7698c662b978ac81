#include "document/document.h"

#include "document/selected.h"

#include <QCoreApplication>

namespace burin {

QString numberedLayerName(std::size_t number) {
    return QCoreApplication::translate("Document", "Layer %1").arg(number);
}

Node newLayer(const Document& document) {
    for (std::size_t number = 1;; ++number) {
        const QString name = numberedLayerName(number);
        if (std::ranges::none_of(document.layers.nodes(),
                                 [&](const NodePtr& layer) { return layer->name == name; }))
            return {.name = name};
    }
}

Document newDocument() { return {.layers = Children(std::array{share(newLayer({}))})}; }

std::vector<Placed> locate(const Document& document, const Selection& ids) {
    return locate(document, ids, [](const Node&) { return true; });
}

NodePtr find(const Document& document, NodeId id) {
    const auto found = locate(document, {id});
    return found.empty() ? nullptr : found.front().node;
}

} // namespace burin
