#include "scene/keying.h"

#include <array>
#include <cmath>

namespace burin::scene {
namespace {

/// Straight, from 0 to 1.
using Rgb = std::array<float, 3>;

float most(const Rgb& c) { return std::max({c[0], c[1], c[2]}); }
float least(const Rgb& c) { return std::min({c[0], c[1], c[2]}); }

Rgb straight(Pixel pixel) {
    const float scale = 1 / static_cast<float>(std::max(pixel >> 24, 1U));
    const auto channel = [&](int shift) { return static_cast<float>(pixel >> shift & 255) * scale; };
    return {channel(16), channel(8), channel(0)};
}

class Keyer {
public:
    explicit Keyer(const ChromaKey& key)
        : m_tolerance(static_cast<float>(key.tolerance)),
          m_steepness(1 / std::max(static_cast<float>(key.softness), 1e-6F)) {
        const Rgb color = straight(key.color.argb() | 0xff000000);
        m_colorfulness = std::min(1.F, 2 * (most(color) - least(color)) / std::max(most(color), 0.25F));
        m_darkest = std::max(most(color), 0.25F) / 4;
        m_spill = static_cast<float>(key.spill) * m_colorfulness;
        m_key = unshaded(color);
        for (int c = 0; c < 3; ++c)
            m_isOfCast[c] = 2 * color[c] >= most(color) + least(color) ? 1 : 0;
    }

    Pixel operator()(Pixel pixel) const {
        const Rgb color = straight(pixel);
        const float kept = std::clamp((distanceTo(color) - m_tolerance) * m_steepness, 0.F, 1.F);
        const float alpha = static_cast<float>(pixel >> 24) * kept;
        const float cast = m_spill * castOf(color);
        const auto byte = [](float value) { return (static_cast<Pixel>(static_cast<int>(2 * value)) + 1) / 2; };
        const auto channel = [&](int c) { return byte(std::min(color[c] - cast * m_isOfCast[c], 1.F) * alpha); };
        return byte(alpha) << 24 | channel(0) << 16 | channel(1) << 8 | channel(2);
    }

private:
    /// Less light scales all of sRGB's values nearly alike, so dividing by the greatest undoes it.
    Rgb unshaded(const Rgb& color) const {
        const float scale = 1 / (1 + m_colorfulness * (std::max(most(color), m_darkest) - 1));
        return {color[0] * scale, color[1] * scale, color[2] * scale};
    }

    float distanceTo(const Rgb& color) const {
        constexpr float kRounding = 1e-4F;
        const Rgb own = unshaded(color);
        const auto squared = [&](int c) { return (own[c] - m_key[c]) * (own[c] - m_key[c]); };
        return std::sqrt((squared(0) + squared(1) + squared(2)) / 2) - kRounding;
    }

    /// By how much all the key's strong channels stand above all the others.
    float castOf(const Rgb& color) const {
        const Rgb lifted{color[0] + 1 - m_isOfCast[0], color[1] + 1 - m_isOfCast[1], color[2] + 1 - m_isOfCast[2]};
        const Rgb lowered{color[0] - m_isOfCast[0], color[1] - m_isOfCast[1], color[2] - m_isOfCast[2]};
        return std::max(0.F, least(lifted) - most(lowered));
    }

    float m_tolerance;
    float m_steepness;
    float m_colorfulness = 0; ///< 1 from half saturation on.
    float m_darkest = 0;      ///< Below this a colour is mostly noise, and is not brightened further.
    float m_spill = 0;
    Rgb m_key{};
    Rgb m_isOfCast{}; ///< 1 or 0.
};

} // namespace

Pixmap keyed(const Pixmap& image, const ChromaKey& key) {
    Pixmap result = image;
    const Keyer keyer(key);
    for (Pixel& pixel : result.pixels)
        pixel = keyer(pixel);
    return result;
}

} // namespace burin::scene
