#pragma once

#include "base/color.h"

namespace burin {

/// A gradient's colour at one place. Between stops, colour and alpha change linearly and apart from each other.
struct ColorStop {
    double offset = 0; ///< From 0 to 1.
    Color color;

    friend bool operator==(const ColorStop&, const ColorStop&) = default;
};

/// How a gradient goes on beyond its ends.
enum class Spread : std::uint8_t { Pad, Repeat, Reflect };

} // namespace burin
