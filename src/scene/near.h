#pragma once

#include "scene/item.h"

#include <ranges>

namespace burin::scene {

/// Calls `visit(child)`, front to back, for the children whose bounds `toOuter` may map onto `area`. Of a crowd few
/// do, and the rest are turned away several times as quickly as they could be mapped.
void forEachNear(const Group& group, const Transform& toOuter, const Rect& area, auto&& visit) {
    constexpr std::size_t kCrowd = 8;
    const auto toInner = group.children.size() > kCrowd ? toOuter.inverse() : std::nullopt;
    const Rect near = toInner ? (*toInner)(area) : Rect{};
    for (const ItemPtr& child : group.children | std::views::reverse) {
        // One branch, which is seldom taken, so that many children are fetched from memory at once.
        const Rect& box = child->bounds;
        const int beyond = int{box.left > near.right} + int{box.right < near.left} + int{box.top > near.bottom} +
                           int{box.bottom < near.top};
        if (beyond == 0 || !toInner)
            visit(*child);
    }
}

} // namespace burin::scene
