#pragma once

#include <cstdint>
#include <vector>

namespace burin {

/// A small picture of cells that are on or off: a pen or a pattern.
struct BitGrid {
    static constexpr int kLargestSide = 32;

    int width = 1;                      ///< From 1 to kLargestSide.
    std::vector<std::uint32_t> rows{1}; ///< As many, from the top. Bit x is column x.

    int height() const { return static_cast<int>(rows.size()); }
    bool at(int x, int y) const { return rows[y] >> x & 1; }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;
};

} // namespace burin
