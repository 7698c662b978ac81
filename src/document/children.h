#pragma once

#include "document/node_id.h"

#include <functional>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

namespace burin {

struct Node;
using NodePtr = std::shared_ptr<const Node>;

/// An immutable sequence of nodes, back to front, in shared chunks: an edit copies one chunk, and a
/// comparison skips the rest.
class Children {
public:
    struct Chunk {
        std::vector<NodePtr> nodes; ///< Never empty.
        NodeId lowestId = 0;        ///< Of these nodes and all their descendants.
        NodeId highestId = 0;

        bool mayHold(const Selection& ids) const { return ids.containsAnyOf(lowestId, highestId); }
    };
    using ChunkPtr = std::shared_ptr<const Chunk>;

    Children() = default;
    explicit Children(std::span<const NodePtr> nodes);

    bool isEmpty() const { return m_chunks.empty(); }
    std::size_t size() const;
    const NodePtr& operator[](std::size_t index) const;
    const std::vector<ChunkPtr>& chunks() const { return m_chunks; }

    /// A range of `const NodePtr&`.
    auto nodes() const {
        return m_chunks | std::views::transform([](const ChunkPtr& chunk) -> auto& { return chunk->nodes; }) |
               std::views::join;
    }

    /// With `added` before the node at `index`, or at the end where there is none.
    [[nodiscard]] Children inserted(std::size_t index, std::span<const NodePtr> added) const;

    /// With each node that may be or hold one of `ids` replaced by `change(node)`. Null removes it.
    [[nodiscard]] Children mapped(const Selection& ids, const std::function<NodePtr(const NodePtr&)>& change) const;

    /// True where both share all their chunks.
    friend bool operator==(const Children&, const Children&) = default;

private:
    void append(std::span<const NodePtr> nodes);

    std::vector<ChunkPtr> m_chunks;
};

} // namespace burin
