#pragma once

// Looking through a selection of any size without making a list of it.

#include "base/prefetch.h"
#include "document/document.h"

namespace burin {

/// The part of a selection that can lie in one chunk.
class SelectionInChunk {
public:
    SelectionInChunk(const Selection& ids, const Children::Chunk& chunk) {
        const auto first = std::ranges::lower_bound(ids, chunk.lowestId);
        if (first != ids.end() && *first <= chunk.highestId)
            m_ids = {first, std::upper_bound(first, ids.end(), chunk.highestId)};
        m_isAll = m_ids.size() > chunk.highestId - chunk.lowestId;
    }

    bool isEmpty() const { return m_ids.empty(); }
    bool contains(const Node& node) const { return m_isAll || std::ranges::binary_search(m_ids, node.id); }

private:
    std::span<const NodeId> m_ids;
    bool m_isAll;
};

/// Calls `test(node, parentToDocument, parent)` for what locate() would find, until it returns true.
template <class Test>
bool anySelected(const Children& children, const Selection& ids, const Test& test, const Transform& toDocument = {},
                 NodeId parent = 0) {
    return std::ranges::any_of(children.chunks(), [&](const Children::ChunkPtr& chunk) -> bool {
        const SelectionInChunk near(ids, *chunk);
        if (near.isEmpty())
            return false;
        for (const NodePtr& node : chunk->nodes)
            prefetch(*node);
        return std::ranges::any_of(chunk->nodes, [&](const NodePtr& node) -> bool {
            if (near.contains(*node))
                return test(node, toDocument, parent);
            return node->as<Group>() &&
                   anySelected(node->children(), ids, test, toDocument * node->transform, node->id);
        });
    });
}

/// Whether `test(node)` holds for any node that locate() would find.
bool anySelected(const Document& document, const Selection& ids, const auto& test) {
    return anySelected(document.layers, ids,
                       [&](const NodePtr& node, const Transform&, NodeId) { return test(*node); });
}

void forEachSelected(const Document& document, const Selection& ids, const auto& visit) {
    anySelected(document, ids, [&](const Node& node) {
        visit(node);
        return false;
    });
}

/// What locate() would find of the nodes for which `test(node)` holds.
std::vector<Placed> locate(const Document& document, const Selection& ids, const auto& test) {
    std::vector<Placed> found;
    anySelected(document.layers, ids, [&](const NodePtr& node, const Transform& toDocument, NodeId parent) {
        if (test(*node))
            found.push_back({node, toDocument, parent});
        return false;
    });
    return found;
}

} // namespace burin
