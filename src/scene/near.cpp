#include "scene/near.h"

#include <unordered_map>

namespace burin::scene {
namespace {

class KeptBounds {
public:
    /// Of the group's children; none where they are not kept.
    std::span<const Rect> of(const Group& group) const {
        const auto found = m_entries.find(&group);
        return found == m_entries.end() || found->second.chunk.expired() ? std::span<const Rect>()
                                                                         : found->second.bounds;
    }

    void keep(const ItemPtr& chunk) {
        const auto* group = std::get_if<Group>(&chunk->content);
        if (!group || group->children.size() <= kFewChildren || !of(*group).empty())
            return;
        if (m_entries.size() > 2 * m_living) {
            std::erase_if(m_entries, [](const auto& entry) { return entry.second.chunk.expired(); });
            m_living = m_entries.size();
        }
        Entry& entry = m_entries[group] = {chunk, std::vector<Rect>(group->children.size())};
        std::ranges::transform(group->children, entry.bounds.begin(), &Item::bounds);
    }

private:
    struct Entry {
        std::weak_ptr<const Item> chunk;
        std::vector<Rect> bounds;
    };

    std::unordered_map<const Group*, Entry> m_entries;
    std::size_t m_living = 0; ///< When the dead were last dropped.
};

/// As Rect::intersects, but with no branches, each of which a crowd would make unpredictable.
bool meet(const Rect& a, const Rect& b) {
    return int{a.left > b.right} + int{a.right < b.left} + int{a.top > b.bottom} + int{a.bottom < b.top} == 0;
}

} // namespace

std::vector<std::size_t> childrenNear(const Group& group, const Transform& toOuter, const Rect& area) {
    thread_local KeptBounds kept;
    const auto toInner = toOuter.inverse();
    const Rect near = toInner ? (*toInner)(area) : Rect{};
    const std::span bounds = kept.of(group);
    std::vector<std::size_t> found;
    for (std::size_t i = group.children.size(); i-- > 0;) {
        const ItemPtr& child = group.children[i];
        if (toInner && !meet(bounds.empty() ? child->bounds : bounds[i], near))
            continue;
        found.push_back(i);
        if (child->chunk())
            kept.keep(child);
    }
    return found;
}

} // namespace burin::scene
