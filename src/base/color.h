#pragma once

#include <cstdint>

namespace burin {

/// Premultiplied 0xAARRGGBB, as in QImage::Format_ARGB32_Premultiplied.
using Pixel = std::uint32_t;

/// With every channel multiplied by `opacity`, which lies in [0, 1].
constexpr Pixel faded(Pixel pixel, double opacity) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (static_cast<Pixel>(2 * (pixel >> shift & 255) * opacity) + 1) / 2 << shift;
    return result;
}

/// sRGB with straight alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
    std::uint16_t entry =
        0; ///< The one of the document's palette that it follows, from 1. Zero for a direct colour.

    /// From straight 0xAARRGGBB, which is Qt's QRgb.
    static constexpr Color fromArgb(std::uint32_t argb) {
        const auto byte = [argb](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
        return {byte(16), byte(8), byte(0), byte(24)};
    }

    constexpr std::uint32_t argb() const { return std::uint32_t{alpha} << 24 | red << 16 | green << 8 | blue; }

    constexpr Pixel premultiplied() const {
        const auto scaled = [this](Pixel channel) { return (channel * alpha + 127) / 255; };
        return Pixel{alpha} << 24 | scaled(red) << 16 | scaled(green) << 8 | scaled(blue);
    }

    /// With its alpha multiplied by `opacity`, which lies in [0, 1].
    constexpr Color faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>((static_cast<int>(2 * alpha * opacity) + 1) / 2)};
    }

    friend bool operator==(const Color&, const Color&) = default;
};

constexpr Color kBlack{0, 0, 0};
constexpr Color kWhite{255, 255, 255};
constexpr Color kTransparent{0, 0, 0, 0};

} // namespace burin
