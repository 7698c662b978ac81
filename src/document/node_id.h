#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace burin {

/// Names a node through all its edits, within one run of the program. Zero names none.
using NodeId = std::uint64_t;

/// Each is greater than the last.
NodeId newNodeId();

/// A set of nodes.
class Selection {
public:
    Selection() = default;
    Selection(std::initializer_list<NodeId> ids) : Selection(std::vector(ids)) {}
    explicit Selection(std::vector<NodeId> ids);

    bool isEmpty() const { return m_ids.empty(); }
    std::size_t size() const { return m_ids.size(); }
    auto begin() const { return m_ids.begin(); }
    auto end() const { return m_ids.end(); }

    bool contains(NodeId id) const { return std::ranges::binary_search(m_ids, id); }
    bool containsAnyOf(NodeId first, NodeId last) const;

    [[nodiscard]] Selection toggled(NodeId id) const;
    [[nodiscard]] Selection united(const Selection& other) const;

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    std::vector<NodeId> m_ids; ///< Ascending.
};

} // namespace burin
