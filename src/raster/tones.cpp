#include "raster/tones.h"

#include "raster/light.h"

#include <algorithm>
#include <cmath>

namespace burin::raster {
namespace {

std::uint8_t rounded(float value) { return static_cast<std::uint8_t>((static_cast<int>(2 * value) + 1) / 2); }

Tone scalesOf(float red, float green, float blue) {
    return Tone{std::sqrt(red), std::sqrt(green), std::sqrt(blue), 1};
}

} // namespace

// The luminance of sRGB's primaries, or the luma of BT.601.
ToneSpace::ToneSpace(bool isLinear)
    : m_isLinear(isLinear),
      m_scales(isLinear ? scalesOf(0.2126F, 0.7152F, 0.0722F) : scalesOf(0.299F, 0.587F, 0.114F)) {
    for (int value = 0; value < 256; ++value)
        m_values[value] = isLinear ? lightTable()[256 * 255 + value] : static_cast<float>(value);
}

std::uint8_t ToneSpace::encoded(float value) const {
    value = std::clamp(value, 0.0F, 255.0F);
    return rounded(m_isLinear ? 255 * encodingTable()[static_cast<int>(kEncodingSteps * std::sqrt(value / 255))]
                              : value);
}

Color ToneSpace::colorOf(Tone tone) const {
    tone /= m_scales;
    return {encoded(tone[0]), encoded(tone[1]), encoded(tone[2]), rounded(tone[kAlphaLane])};
}

} // namespace burin::raster
