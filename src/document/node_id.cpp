#include "document/node_id.h"

#include <atomic>
#include <iterator>

namespace burin {

NodeId newNodeId() {
    static std::atomic<NodeId> last;
    return ++last;
}

Selection::Selection(std::vector<NodeId> ids) : m_ids(std::move(ids)) {
    if (!std::ranges::is_sorted(m_ids))
        std::ranges::sort(m_ids);
    m_ids.erase(std::ranges::unique(m_ids).begin(), m_ids.end());
}

bool Selection::containsAnyOf(NodeId first, NodeId last) const {
    const auto found = std::ranges::lower_bound(m_ids, first);
    return found != m_ids.end() && *found <= last;
}

Selection Selection::toggled(NodeId id) const {
    Selection result;
    std::ranges::set_symmetric_difference(m_ids, std::vector{id}, std::back_inserter(result.m_ids));
    return result;
}

Selection Selection::united(const Selection& other) const {
    Selection result;
    std::ranges::set_union(m_ids, other.m_ids, std::back_inserter(result.m_ids));
    return result;
}

} // namespace burin
