#pragma once

#include "scene/item.h"

#include <unordered_map>

namespace burin::scene {

/// What the next scene can use of the last one, which must outlive this. Any thread may ask.
///
/// It is gathered from the chunks that differ, so the time taken follows the size of the edit.
class Leftovers {
public:
    Leftovers() = default;
    /// `previous` is the item of a group, or the root, whose children are now `children`.
    Leftovers(const Item& previous, const Children& children);

    /// The item of this very chunk, or null.
    const ItemPtr& of(const Children::Chunk& chunk) const;

    /// The item that a node had if it lay in a chunk that has changed, or null.
    const ItemPtr& of(NodeId node) const;

private:
    struct Entry {
        NodeId node;
        const ItemPtr* item;
    };

    void gather(const Item& previous, const Children& children);

    std::unordered_map<const Children::Chunk*, const ItemPtr*> m_chunks;
    std::vector<Entry> m_nodes; ///< Ascending.
};

} // namespace burin::scene
