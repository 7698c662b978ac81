#include "geometry/box_tree.h"

#include <bit>
#include <numeric>

namespace burin {

BoxTree::BoxTree(std::span<const Rect> boxes) : m_order(boxes.size()), m_bounds(2 * std::bit_ceil(boxes.size())) {
    std::ranges::iota(m_order, 0);
    build(boxes, 0, boxes.size(), 1);
}

void BoxTree::build(std::span<const Rect> boxes, std::size_t begin, std::size_t end, std::size_t branch) {
    const std::span own = std::span(m_order).subspan(begin, end - begin);
    Rect& bounds = m_bounds[branch];
    for (const std::size_t index : own)
        bounds = bounds.united(boxes[index]);
    if (own.size() < 2)
        return;
    const auto side = bounds.width() > bounds.height() ? &Rect::left : &Rect::top;
    std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {},
                             [&](std::size_t index) { return boxes[index].*side; });
    build(boxes, begin, (begin + end) / 2, 2 * branch);
    build(boxes, (begin + end) / 2, end, 2 * branch + 1);
}

} // namespace burin
