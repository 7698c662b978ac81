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
            gather(node->children(), toDocument * node->transform, node->id, isCarried || travels || node->solid,
                   cast);
    }
}

} // namespace

Cast castOf(const Document& document) {
    Cast cast;
    gather(document.layers, {}, 0, false, cast);
    return cast;
}

Cast castWithin(const Placed& group) {
    const Node& node = *group.node;
    Cast cast;
    gather(node.children(), group.toDocument(), node.id, node.motion.velocity != Vec2{} || node.solid, cast);
    return cast;
}

bool spins(const Node& node) { return node.solid && (*node.solid)->spin != 0; }

} // namespace burin::scene
