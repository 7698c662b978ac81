#pragma once

#include "raster/pixel_map.h"
#include "raster/tone_finder.h"

#include <span>

namespace burin::raster {

/// From 1 to 256 colours, ready to be searched. Of equal entries, only the first is ever chosen.
class ColorTable {
public:
    struct Choice {
        int index = 0;
        Tone tone{};   ///< What the entry gives. A clear one gives the pixel's own colour, with no alpha.
        int guess = 0; ///< Speeds up the choice for a like pixel.
    };

    ColorTable(std::span<const Color> colors, bool isLinear);

    Tone toneOf(Pixel pixel) const;
    /// Below zero for a clear entry.
    float brightness(int index) const { return m_brightness[index]; }
    /// The longest step between colours that dithering can need.
    float widestGap() const { return m_widestGap; }

    /// The entry that is `pixel`, or -1.
    int indexOf(Pixel pixel) const { return static_cast<int>(m_indices[pixel]) - 1; }

    /// The entry nearest to `own` + `error`. An opaque pixel stays opaque, where any entry is. One with less than
    /// half the alpha of its nearest colour becomes clear, where any entry is. `guess` is zero, or from an earlier
    /// choice.
    Choice choose(Tone own, Tone error, int guess) const {
        const Candidates& among = own[kAlphaLane] == 255 ? m_forOpaque : m_forTranslucent;
        const Tone wanted = own + error;
        const int place = among.finder.nearest(wanted, guess < std::ssize(among.indices) ? guess : 0);
        const int index = among.indices[place];
        if (m_clear >= 0 && own[kAlphaLane] < 255 && 2 * wanted[kAlphaLane] < m_tones[index][kAlphaLane])
            return {m_clear, own * kColorLanes, place};
        return {index, m_tones[index], place};
    }

private:
    struct Candidates {
        std::vector<int> indices;
        ToneFinder finder;
    };

    Candidates candidates(std::span<const Color> colors, int leastAlpha) const;

    ToneSpace m_space;
    std::vector<Tone> m_tones;
    PixelMap m_indices; ///< From 1.
    Candidates m_forOpaque;
    Candidates m_forTranslucent;
    int m_clear;
    float m_widestGap;
    std::vector<float> m_brightness;
};

} // namespace burin::raster
