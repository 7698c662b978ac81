#include "mesh/blending.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/blending.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::mesh::HWY_NAMESPACE {
namespace {

using namespace raster::HWY_NAMESPACE;

/// The channels of a pixel, with room to add up those of all its samples.
using Sums = std::uint64_t;
constexpr Sums kChannels = 0x00ff00ff00ff00ff;

HWY_INLINE Sums spread(Pixel pixel) { return (pixel | Sums{pixel} << 24) & kChannels; }

HWY_INLINE Pixel meanOf(Sums sums, int order) {
    const Sums mean = (sums + (kChannels / 255 << order >> 1 & kChannels)) >> order & kChannels;
    return static_cast<Pixel>(mean | mean >> 24);
}

/// Over the 16 samples from `colors` on.
HWY_INLINE void layOver(const Fragment& fragment, Pixel* colors) {
    const Shorts clearness = hn::Set(du16, static_cast<std::uint16_t>(255 - (fragment.color >> 24)));
    overTile([&](int lane) {
        const Words below = hn::Load(du, colors + lane);
        const Words over = scaleBytes(below, clearness) + hn::Set(du, fragment.color);
        hn::Store(hn::IfThenElse(toMask(du, fragment.samples >> lane), over, below), du, colors + lane);
    });
}

BlockPixels blended(const SampleGrid& grid, std::size_t opaque, Block& block) {
    // Only where fragments overlap does it matter which samples they have.
    std::array<bool, kBlockPixels> isLayered{};
    for (const Fragment& fragment : std::span(block.fragments).subspan(opaque))
        isLayered[fragment.pixel] = true;
    const auto samplesOf = [&](std::size_t pixel) { return &block.buffer.facets[pixel * kMostSamples]; };
    for (std::size_t pixel = 0; opaque < block.fragments.size() && pixel < kBlockPixels; ++pixel)
        std::fill_n(samplesOf(pixel), isLayered[pixel] ? kMostSamples : 0, 0);

    std::array<Sums, kBlockPixels> sums{};
    for (const Fragment& fragment : block.fragments) {
        if (isLayered[fragment.pixel])
            layOver(fragment, samplesOf(fragment.pixel));
        else
            sums[fragment.pixel] += spread(fragment.color) * hwy::PopCount(fragment.samples);
    }
    BlockPixels pixels;
    for (std::size_t pixel = 0; pixel < kBlockPixels; ++pixel) {
        for (int sample = 0; isLayered[pixel] && sample < grid.samples(); ++sample)
            sums[pixel] += spread(samplesOf(pixel)[sample]);
        pixels[pixel] = meanOf(sums[pixel], grid.order());
    }
    return pixels;
}

} // namespace
} // namespace burin::mesh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::mesh {

HWY_EXPORT(blended);

BlockPixels blend(const SampleGrid& grid, std::size_t opaque, Block& block) {
    return HWY_DYNAMIC_DISPATCH(blended)(grid, opaque, block);
}

} // namespace burin::mesh
#endif
