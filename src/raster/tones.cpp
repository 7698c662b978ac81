#include "raster/tones.h"

#include "raster/light.h"

#include <algorithm>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/tones.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

int nearestIn(std::span<const ToneBlock> blocks, Tone tone) {
    const Floats far = splat(std::numeric_limits<float>::max());
    Floats least = far;
    Floats best = splat(0);
    Floats places = hn::Iota(df, 0);
    for (const ToneBlock& block : blocks) {
        overTile([&](int i) {
            const auto square = [&](int lane) {
                const Floats gap = splat(tone[lane]) - hn::Load(df, &block.lanes[lane][i]);
                return gap * gap;
            };
            // In the order of `dot`, so that both searches round alike.
            const Floats distance = (square(0) + square(2)) + (square(1) + square(3));
            best = hn::IfThenElse(distance < least, places, best);
            least = hn::Min(distance, least);
            places += splat(kLanes);
        });
    }
    return static_cast<int>(
        hn::GetLane(hn::MinOfLanes(df, hn::IfThenElse(least == hn::MinOfLanes(df, least), best, far))));
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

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

ToneFinder::ToneFinder(std::vector<Tone> tones) : m_tones(std::move(tones)) {
    const auto count = static_cast<int>(m_tones.size());
    m_blocks.resize((count + 15) / 16);
    // The last tone fills up the last block.
    for (int place = 0; place < 16 * std::ssize(m_blocks); ++place) {
        for (int lane = 0; lane < 4; ++lane)
            m_blocks[place / 16].lanes[lane][place % 16] = m_tones[std::min(place, count - 1)][lane];
    }
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to)
            m_neighbors.push_back({to == from ? kInfinity : squared(m_tones[to] - m_tones[from]), to});
        std::sort(m_neighbors.end() - count, m_neighbors.end(),
                  [](Neighbor a, Neighbor b) { return a.distance < b.distance; });
    }
}

HWY_EXPORT(nearestIn);

int ToneFinder::nearestOfAll(Tone tone) const { return HWY_DYNAMIC_DISPATCH(nearestIn)(m_blocks, tone); }

float ToneFinder::widestGap() const {
    // The longest edge of the minimum spanning tree, by Prim's method.
    std::vector<Neighbor> outside(m_neighbors.begin(), m_neighbors.begin() + std::ssize(m_tones));
    float widest = 0;
    while (outside.size() > 1) {
        const auto next = std::min_element(outside.begin(), outside.end() - 1,
                                           [](Neighbor a, Neighbor b) { return a.distance < b.distance; });
        const Tone joined = m_tones[next->place];
        widest = std::max(widest, next->distance);
        outside.erase(next);
        for (Neighbor& other : outside)
            other.distance = std::min(other.distance, squared(m_tones[other.place] - joined));
    }
    return std::sqrt(widest);
}

} // namespace burin::raster
#endif
