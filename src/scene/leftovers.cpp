#include "scene/leftovers.h"

#include "base/prefetch.h"
#include "scene/origin.h"

namespace burin::scene {
namespace {

constexpr std::size_t kManyNodes = 1000;

const ItemPtr kNone;

std::span<const ItemPtr> childrenOf(const Item& item) {
    const auto* group = std::get_if<Group>(&item.content);
    return group ? std::span(group->children) : std::span<const ItemPtr>();
}

} // namespace

Leftovers::Leftovers(const Item& previous, const Children& children) {
    gather(previous, children);
    if (!std::ranges::is_sorted(m_nodes, {}, &Entry::node))
        std::ranges::sort(m_nodes, {}, &Entry::node);
}

const ItemPtr& Leftovers::of(const Children::Chunk& chunk) const {
    const auto found = m_chunks.find(&chunk);
    return found == m_chunks.end() || !found->second ? kNone : *found->second;
}

const ItemPtr& Leftovers::of(NodeId node) const {
    const auto found = std::ranges::lower_bound(m_nodes, node, {}, &Entry::node);
    return found == m_nodes.end() || found->node != node ? kNone : *found->item;
}

void Leftovers::gather(const Item& previous, const Children& children) {
    for (const auto& chunk : children.chunks())
        m_chunks.try_emplace(chunk.get());
    std::unordered_map<NodeId, const Item*> groups;
    for (const ItemPtr& chunk : childrenOf(previous)) {
        if (!chunk->chunk())
            continue;
        if (const auto kept = m_chunks.find(chunk->chunk()); kept != m_chunks.end()) {
            kept->second = &chunk;
            continue;
        }
        for (const ItemPtr& item : childrenOf(*chunk))
            prefetch(*item);
        for (const NodePtr& node : chunk->chunk()->nodes)
            prefetch(*node);
        for (const ItemPtr& item : childrenOf(*chunk)) {
            m_nodes.push_back({item->node, &item});
            if (showsMembers(*nodeOf(*item)))
                groups.emplace(item->node, item.get());
        }
    }
    if (groups.empty())
        return;

    std::size_t changed = 0;
    for (const auto& chunk : children.chunks()) {
        if (of(*chunk))
            continue;
        changed += chunk->nodes.size();
        for (const NodePtr& node : chunk->nodes) {
            if (const auto group = groups.extract(node->id); group && group.mapped()->source != node)
                gather(*group.mapped(), node->children());
        }
    }
    // The members of the groups that are gone, so that ungrouping builds nothing anew.
    if (changed > kManyNodes) {
        for (const auto& [id, group] : groups)
            gather(*group, {});
    }
}

} // namespace burin::scene
