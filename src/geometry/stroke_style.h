#pragma once

#include <cstdint>
#include <vector>

namespace burin {

enum class Cap : std::uint8_t { Butt, Round, Square };
enum class Join : std::uint8_t { Miter, Round, Bevel };

struct Dash {
    std::vector<double>
        lengths;       ///< On, off, on... along the curve. An odd list is repeated; an empty one is solid.
    double offset = 0; ///< How far into the pattern each subpath starts.

    friend bool operator==(const Dash&, const Dash&) = default;
};

/// The shape of a stroke, in the units of its path.
struct StrokeStyle {
    double width = 1;
    Cap cap = Cap::Butt;
    Join join = Join::Miter;
    double miterLimit = 4; ///< The longest miter, in widths, that is not bevelled.
    Dash dash;

    friend bool operator==(const StrokeStyle&, const StrokeStyle&) = default;
};

} // namespace burin
