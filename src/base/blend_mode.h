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
    // CSS has none of these.
    Add,
    Erase, ///< Down to the page's colour.
    Factors,
};

enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    DestinationAlpha,
    OneMinusDestinationAlpha,
};

/// Within the source's shape, its straight colour times one factor is added to what lies behind times the other.
/// The alpha is that of normal blending, or what the colour needs if that is more.
struct BlendFactors {
    BlendFactor source = BlendFactor::SourceAlpha;
    BlendFactor destination = BlendFactor::OneMinusSourceAlpha;

    friend bool operator==(const BlendFactors&, const BlendFactors&) = default;
};

/// What of a mask lets things show.
enum class MaskMode : std::uint8_t { Luminance, Alpha };

} // namespace burin
