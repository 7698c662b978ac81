#pragma once

#include "geometry/rect.h"

#include <bitset>
#include <vector>

namespace burin::portability {

/// Roughly where on a page some boxes lie. It may claim more than they cover, but never less.
class Footprint {
public:
    explicit Footprint(const Rect& page) : m_page(page) {}

    /// Of the parts that lie on the page.
    const Rect& bounds() const { return m_bounds; }

    void add(const Rect& box) {
        m_bounds = m_bounds.united(box.intersected(m_page));
        const PixelRect cells = cellsOf(box);
        for (int y = cells.top; y < cells.bottom; ++y)
            m_rows[y] |= rowOf(cells);
    }

    bool meets(const Rect& box) const {
        const PixelRect cells = cellsOf(box.intersected(m_bounds));
        for (int y = cells.top; y < cells.bottom; ++y) {
            if ((m_rows[y] & rowOf(cells)).any())
                return true;
        }
        return false;
    }

private:
    static constexpr int kSide = 128;
    using Row = std::bitset<kSide>;

    static Row rowOf(const PixelRect& cells) { return ~Row() >> (kSide - cells.width()) << cells.left; }

    PixelRect cellsOf(const Rect& box) const {
        const auto x = [&](double at) { return (at - m_page.left) / m_page.width() * kSide; };
        const auto y = [&](double at) { return (at - m_page.top) / m_page.height() * kSide; };
        return Rect{x(box.left), y(box.top), x(box.right), y(box.bottom)}.pixelsWithin({0, 0, kSide, kSide});
    }

    Rect m_page;
    Rect m_bounds;
    std::vector<Row> m_rows = std::vector<Row>(kSide);
};

} // namespace burin::portability
