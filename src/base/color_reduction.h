#pragma once

#include <cstddef>
#include <cstdint>

namespace burin {

enum class ColorSet : std::uint8_t {
    Full,
    Palette, ///< The document's, in its order.
    Best,    ///< Those that suit the picture.
    Gray,    ///< Evenly spaced, from black to white.
};

enum class Dither : std::uint8_t { None, Ordered, Diffusion };

/// The colours that an exported picture may hold.
struct ColorReduction {
    ColorSet set = ColorSet::Full;
    std::ptrdiff_t count = 256; ///< Of the best colours, from 2 to 256.
    std::ptrdiff_t bits = 8;    ///< Of grey, from 1 to 8.
    Dither dither = Dither::None;

    friend bool operator==(const ColorReduction&, const ColorReduction&) = default;
};

} // namespace burin
