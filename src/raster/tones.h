#pragma once

#include "base/color.h"

#include <array>

namespace burin::raster {

/// A colour as a point: straight red, green and blue, each scaled by how much the eye makes of it, and then alpha.
/// From black to white is 255, and so is from clear to opaque.
using Tone = float __attribute__((vector_size(4 * sizeof(float))));

constexpr int kAlphaLane = 3;
constexpr Tone kColorLanes{1, 1, 1, 0};

inline float dot(Tone a, Tone b) {
    const Tone product = a * b;
    return (product[0] + product[2]) + (product[1] + product[3]);
}

inline float squared(Tone tone) { return dot(tone, tone); }

/// Tones in which a mixture is a mean: of sRGB values, or of light.
class ToneSpace {
public:
    explicit ToneSpace(bool isLinear);

    Tone operator()(Color color) const {
        return Tone{m_values[color.red], m_values[color.green], m_values[color.blue],
                    static_cast<float>(color.alpha)} *
               m_scales;
    }

    /// The nearest one.
    Color colorOf(Tone tone) const;

    /// From 0 to 255.
    float brightness(Tone tone) const { return dot(tone, m_scales * kColorLanes); }

    /// The sRGB value of the grey that is as bright.
    std::uint8_t grayOf(Color color) const { return encoded(brightness((*this)(color))); }

private:
    std::uint8_t encoded(float value) const;

    bool m_isLinear;
    std::array<float, 256> m_values{};
    Tone m_scales;
};

} // namespace burin::raster
