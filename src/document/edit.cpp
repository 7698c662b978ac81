#include "document/edit.h"

namespace burin {
namespace {

using Replace = std::function<NodePtr(const NodePtr&, const Transform&)>;

Children replaced(const Children& children, const Selection& ids, const Transform& toDocument,
                  const Replace& replace) {
    return children.mapped(ids, [&](const NodePtr& node) {
        if (ids.contains(node->id))
            return replace(node, toDocument);
        if (!node->as<Group>())
            return node;
        return withChildren(node, replaced(node->children(), ids, toDocument * node->transform, replace));
    });
}

} // namespace

Document changed(Document document, const Selection& ids,
                 const std::function<void(Node&, const Transform&)>& change) {
    document.layers = replaced(document.layers, ids, {}, [&](const NodePtr& node, const Transform& toDocument) {
        Node copy = *node;
        change(copy, toDocument);
        return copy == *node ? node : share(std::move(copy));
    });
    return document;
}

Document changed(Document document, const Selection& ids, const std::function<void(Node&)>& change) {
    return changed(std::move(document), ids, [&](Node& node, const Transform&) { change(node); });
}

Document removed(Document document, const Selection& ids) {
    document.layers = replaced(document.layers, ids, {}, [](const NodePtr&, const Transform&) { return nullptr; });
    return document;
}

Document inserted(Document document, NodeId parent, std::span<const NodePtr> nodes, std::size_t index) {
    if (nodes.empty())
        return document;
    if (parent == 0) {
        document.layers = document.layers.inserted(index, nodes);
        return document;
    }
    return changed(std::move(document), {parent}, [&](Node& node) {
        Children& children = std::get<Group>(node.content).children;
        children = children.inserted(index, nodes);
    });
}

Document transformed(Document document, const Selection& ids, const Transform& transform) {
    if (transform == Transform{})
        return document;
    return changed(std::move(document), ids, [&](Node& node, const Transform& toDocument) {
        if (const auto toParent = toDocument.inverse())
            node.transform = *toParent * transform * toDocument * node.transform;
    });
}

} // namespace burin
