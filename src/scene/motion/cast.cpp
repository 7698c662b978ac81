#include "scene/motion/cast.h"

#include "document/solid.h"

namespace burin::scene {
namespace {

void gather(const Children& children, const Transform& toDocument, NodeId parent, bool isCarried, Cast& cast) {
    for (const NodePtr& node : children.nodes()) {
        if (!node->visible)
            continue;
        const bool travels = !isCarried && node->motion.velocity != Vec2{};
        if (travels)
            cast.travellers.push_back({node, toDocument, parent});
        else if (!isCarried && node->motion.collides)
            cast.walls.push_back({node, toDocument, parent});
        if (spins(*node))
            cast.spinners.push_back({node, toDocument, parent});
        if (node->as<Group>())
            gather(node->children(), toDocument * node->transform, node->id, isCarried || carries(*node), cast);
    }
}

Children changedWithin(const Children& children, const Selection& ids, const std::function<void(Node&)>& change) {
    return children.mapped(ids, [&](const NodePtr& node) {
        const bool isChanged = ids.contains(node->id);
        if (!isChanged && !node->as<Group>())
            return node;
        Node copy = *node;
        if (auto* group = std::get_if<Group>(&copy.content))
            group->children = changedWithin(group->children, ids, change);
        if (isChanged)
            change(copy);
        return copy == *node ? node : share(std::move(copy));
    });
}

} // namespace

Document withCastChanged(Document document, const Selection& ids, const std::function<void(Node&)>& change) {
    document.layers = changedWithin(document.layers, ids, change);
    return document;
}

Cast castOf(const Document& document) {
    Cast cast;
    gather(document.layers, {}, 0, false, cast);
    return cast;
}

Cast castWithin(const Placed& group) {
    const Node& node = *group.node;
    Cast cast;
    gather(node.children(), group.toDocument(), node.id, carries(node), cast);
    return cast;
}

bool spins(const Node& node) { return node.solid && (*node.solid)->spin != 0; }

void changeSpinner(Node& node, const std::function<void(burin::Solid&)>& change) {
    if (!node.solid || !spins(node))
        return;
    burin::Solid solid = **node.solid;
    change(solid);
    node.solid = std::move(solid);
}

} // namespace burin::scene
