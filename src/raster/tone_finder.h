#pragma once

#include "raster/tones.h"

#include <vector>

namespace burin::raster {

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
