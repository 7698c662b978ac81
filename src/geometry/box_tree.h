#pragma once

#include "geometry/rect.h"

#include <ranges>
#include <span>
#include <vector>

namespace burin {

/// Finds which of many boxes touch an area, in logarithmic time.
class BoxTree {
public:
    explicit BoxTree(std::span<const Rect> boxes);
    BoxTree(const auto& things, auto boxOf)
        : BoxTree(std::vector<Rect>(std::from_range, things | std::views::transform(boxOf))) {}

    /// Calls `use` with the index of each.
    void forEachTouching(const Rect& area, auto&& use) const { visit(0, m_order.size(), 1, area, use); }

    /// The indexes, so arranged that each half, quarter and so on holds boxes that are near each other.
    std::span<const std::size_t> order() const { return m_order; }

private:
    void build(std::span<const Rect> boxes, std::size_t begin, std::size_t end, std::size_t branch);

    void visit(std::size_t begin, std::size_t end, std::size_t branch, const Rect& area, auto& use) const {
        if (begin == end || !m_bounds[branch].intersects(area))
            return;
        if (end - begin == 1) {
            use(m_order[begin]);
            return;
        }
        visit(begin, (begin + end) / 2, 2 * branch, area, use);
        visit((begin + end) / 2, end, 2 * branch + 1, area, use);
    }

    std::vector<std::size_t> m_order;
    std::vector<Rect> m_bounds; ///< The halves of branch i are branches 2i and 2i + 1.
};

} // namespace burin
