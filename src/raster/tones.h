#pragma once

#include "base/color.h"

#include <array>
#include <vector>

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

/// Sixteen tones, lane by lane.
struct alignas(64) ToneBlock {
    std::array<std::array<float, 16>, 4> lanes;
};

/// Finds the nearest of some tones, quickly where a guess is near too.
class ToneFinder {
public:
    explicit ToneFinder(std::vector<Tone> tones);

    /// The place of the nearest, or of the first of several. `guess` is any place.
    int nearest(Tone tone, int guess) const {
        int best = guess;
        float least = squared(tone - m_tones[guess]);
        // Whatever is twice as far from the guess as `tone` is cannot be nearer than the guess.
        const float reach = 4.001F * least;
        const Neighbor* other = &m_neighbors[guess * m_tones.size()];
        if (m_tones.size() > kFewNeighbors && other[kFewNeighbors].distance <= reach)
            return nearestOfAll(tone);
        for (; other->distance <= reach; ++other) {
            const float distance = squared(tone - m_tones[other->place]);
            if (distance < least || (distance == least && other->place < best)) {
                least = distance;
                best = other->place;
            }
        }
        return best;
    }

    /// The longest step that must be taken to visit them all.
    float widestGap() const;

private:
    /// To try more one by one takes longer than to try all in vectors.
    static constexpr std::size_t kFewNeighbors = 12;

    struct Neighbor {
        float distance; ///< Squared.
        int place;
    };

    int nearestOfAll(Tone tone) const;

    std::vector<Tone> m_tones;
    std::vector<ToneBlock> m_blocks;
    std::vector<Neighbor> m_neighbors; ///< For each tone: the others, nearest first, and then one out of reach.
};

} // namespace burin::raster
