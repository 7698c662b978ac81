#pragma once

#include <array>
#include <cstdint>

namespace burin {

enum class Unit : std::uint8_t { Pixel, Millimeter, Centimeter, Inch, Point };

constexpr double pixelsIn(Unit unit) {
    return std::array{1.0, 96 / 25.4, 96 / 2.54, 96.0, 96.0 / 72}[static_cast<std::size_t>(unit)];
}

/// How lengths, which are always held in px, are shown and typed.
struct Units {
    Unit unit = Unit::Pixel;
    double scale = 1; ///< A real length over its length on the page: 10 for a drawing at 1:10.

    /// The px on the page that stand for one unit.
    constexpr double size() const { return pixelsIn(unit) / scale; }
    friend bool operator==(const Units&, const Units&) = default;
};

} // namespace burin
