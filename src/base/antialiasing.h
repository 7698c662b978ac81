#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace burin {

enum class Antialiasing : std::uint8_t {
    Exact,       ///< Each pixel is the mean of what shows in it: no seams, no fringes.
    Area,        ///< Each shape is blended by the area that it covers. Faster, but shared edges show.
    Supersample, ///< The mean of a square grid of points.
    Weighted,    ///< 3 × 3 points, weighted 1 2 1 / 2 4 2 / 1 2 1.
    Cone,        ///< What shows within a pixel of the centre, less and less with the distance.
    Gaussian,    ///< Likewise, with a deviation of half a pixel.
    Lcd,         ///< Each colour is the mean about its own stripe, where the picture is opaque.
    None,        ///< Pixel mode: only the colours that were chosen.
};

/// How shapes are mixed into pixels.
struct Smoothing {
    Antialiasing method = Antialiasing::Exact;
    std::ptrdiff_t grid = 4; ///< Points along a pixel's side when supersampling, from 2 to 8.
    bool isLinear = false;   ///< Mixes light, rather than sRGB values.

    friend auto operator<=>(const Smoothing&, const Smoothing&) = default;
};

} // namespace burin
