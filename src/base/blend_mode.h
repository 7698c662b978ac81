#pragma once

#include <cstdint>

namespace burin {

/// How something is combined with what lies behind it, as in CSS.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
};

/// What of a mask lets things show.
enum class MaskMode : std::uint8_t { Luminance, Alpha };

} // namespace burin
