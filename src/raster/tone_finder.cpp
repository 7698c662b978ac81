#include "raster/tone_finder.h"

#include <algorithm>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/tone_finder.cpp"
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

ToneFinder::ToneFinder(std::vector<Tone> tones) : m_tones(std::move(tones)) {
    constexpr float kInfinity = std::numeric_limits<float>::infinity();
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
