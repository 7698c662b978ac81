#include "document/lineage.h"

namespace burin {
namespace {

bool trace(const Children& children, NodeId id, std::vector<NodePtr>& lineage) {
    for (const auto& chunk : children.chunks()) {
        if (id < chunk->lowestId || id > chunk->highestId)
            continue;
        for (const NodePtr& node : chunk->nodes) {
            if (node->id == id || trace(node->children(), id, lineage)) {
                lineage.push_back(node);
                return true;
            }
        }
    }
    return false;
}

Children rearranged(const Children& children, const Selection& ids,
                    const std::function<void(std::vector<NodePtr>&)>& change) {
    bool holdsAny = false;
    Children result = children.mapped(ids, [&](const NodePtr& node) {
        const bool isOne = ids.contains(node->id);
        holdsAny |= isOne;
        if (isOne || !node->as<Group>())
            return node;
        return withChildren(node, rearranged(node->children(), ids, change));
    });
    if (!holdsAny)
        return result;
    std::vector<NodePtr> siblings(std::from_range, result.nodes());
    change(siblings);
    return std::ranges::equal(siblings, result.nodes()) ? result : Children(siblings);
}

} // namespace

std::vector<NodePtr> lineageOf(const Document& document, NodeId id) {
    std::vector<NodePtr> lineage;
    trace(document.layers, id, lineage);
    std::ranges::reverse(lineage);
    return lineage;
}

Selection idsOf(std::span<const Placed> objects) {
    std::vector<NodeId> ids;
    ids.reserve(objects.size());
    for (const Placed& object : objects)
        ids.push_back(object.node->id);
    return Selection(std::move(ids));
}

Document withSiblingsChanged(Document document, const Selection& ids,
                             const std::function<void(std::vector<NodePtr>&)>& change) {
    document.layers = rearranged(document.layers, ids, change);
    return document;
}

} // namespace burin
