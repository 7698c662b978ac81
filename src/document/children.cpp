#include "document/children.h"

#include "base/prefetch.h"
#include "document/node.h"

namespace burin {
namespace {

constexpr std::size_t kChunkSize = 128;

Children::ChunkPtr makeChunk(std::span<const NodePtr> nodes) {
    Children::Chunk chunk{{nodes.begin(), nodes.end()}, nodes.front()->id, nodes.front()->id};
    const auto include = [&](NodeId lowest, NodeId highest) {
        chunk.lowestId = std::min(chunk.lowestId, lowest);
        chunk.highestId = std::max(chunk.highestId, highest);
    };
    for (const NodePtr& node : nodes) {
        include(node->id, node->id);
        for (const auto& inner : node->children().chunks())
            include(inner->lowestId, inner->highestId);
    }
    return std::make_shared<const Children::Chunk>(std::move(chunk));
}

} // namespace

Children::Children(std::span<const NodePtr> nodes) { append(nodes); }

std::size_t Children::size() const {
    std::size_t count = 0;
    for (const ChunkPtr& chunk : m_chunks)
        count += chunk->nodes.size();
    return count;
}

const NodePtr& Children::operator[](std::size_t index) const {
    auto chunk = m_chunks.begin();
    for (; index >= (*chunk)->nodes.size(); ++chunk)
        index -= (*chunk)->nodes.size();
    return (*chunk)->nodes[index];
}

Children Children::inserted(std::size_t index, std::span<const NodePtr> added) const {
    if (isEmpty())
        return Children(added);
    auto chunk = m_chunks.begin();
    for (; index > (*chunk)->nodes.size() && chunk + 1 != m_chunks.end(); ++chunk)
        index -= (*chunk)->nodes.size();
    std::vector<NodePtr> grown = (*chunk)->nodes;
    grown.insert(grown.begin() + static_cast<std::ptrdiff_t>(std::min(index, grown.size())), added.begin(),
                 added.end());

    Children result;
    result.m_chunks.assign(m_chunks.begin(), chunk);
    result.append(grown);
    result.m_chunks.insert(result.m_chunks.end(), chunk + 1, m_chunks.end());
    return result;
}

Children Children::mapped(const Selection& ids, const std::function<NodePtr(const NodePtr&)>& change) const {
    Children result;
    result.m_chunks.reserve(m_chunks.size());
    std::vector<NodePtr> changed;
    for (const ChunkPtr& chunk : m_chunks) {
        if (chunk->mayHold(ids)) {
            changed.clear();
            for (const NodePtr& node : chunk->nodes)
                prefetch(*node);
            std::ranges::transform(chunk->nodes, std::back_inserter(changed), std::cref(change));
            if (changed != chunk->nodes) {
                std::erase(changed, nullptr);
                result.append(changed);
                continue;
            }
        }
        result.m_chunks.push_back(chunk);
    }
    return result;
}

void Children::append(std::span<const NodePtr> nodes) {
    // Even shares, so that repeated insertion in one place leaves no crumbs.
    for (std::size_t count = (nodes.size() + kChunkSize - 1) / kChunkSize; count > 0; --count) {
        const std::size_t share = nodes.size() / count;
        m_chunks.push_back(makeChunk(nodes.first(share)));
        nodes = nodes.subspan(share);
    }
}

} // namespace burin
