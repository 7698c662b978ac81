#pragma once

#include "scene/item.h"

namespace burin::scene {

/// The indices, front to back, of the children whose bounds `toOuter` may map onto `area`.
///
/// Items lie all over memory, so that merely reading a crowd's bounds takes longer than a frame should. Each thread
/// therefore keeps those of each chunk that it meets side by side, for as long as the chunk lives.
std::vector<std::size_t> childrenNear(const Group& group, const Transform& toOuter, const Rect& area);

/// A group of no more children than this is not worth searching.
constexpr std::size_t kFewChildren = 8;

/// Calls `visit(child)`, front to back, for at least those children.
void forEachNear(const Group& group, const Transform& toOuter, const Rect& area, auto&& visit) {
    if (group.children.size() <= kFewChildren) {
        for (std::size_t i = group.children.size(); i-- > 0;)
            visit(*group.children[i]);
        return;
    }
    for (const std::size_t i : childrenNear(group, toOuter, area))
        visit(*group.children[i]);
}

} // namespace burin::scene
