// Colours as floats, and what else the shaders and blends share.

#if defined(BURIN_RASTER_SHADER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_RASTER_SHADER_INL_H
#undef BURIN_RASTER_SHADER_INL_H
#else
#define BURIN_RASTER_SHADER_INL_H
#endif

#include "raster/shader.h"
#include "raster/simd-inl.h"

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {

/// Within a range where sums and squares of floats stay finite.
HWY_INLINE float tame(double x) { return static_cast<float>(std::min(1e15, std::max(-1e15, x))); }

/// A linear function of a pixel's centre. It is found for each tile in doubles, so that only the small steps
/// within the tile are taken in floats.
struct Plane {
    Vec2 slope;
    double base = 0;
    std::array<float, 16> steps = stepsOf(slope); ///< From the first pixel of a tile to each.

    static std::array<float, 16> stepsOf(Vec2 slope) {
        std::array<float, 16> steps{};
        overTile([&](int i) {
            hn::StoreU(columns(i) * splat(tame(slope.x)) + rows() * splat(tame(slope.y)), df, &steps[i]);
        });
        return steps;
    }

    static Plane xOf(const Transform& t) { return {{t.a, t.c}, t.e}; }
    static Plane yOf(const Transform& t) { return {{t.b, t.d}, t.f}; }

    /// How far the mapped point lies along `axis`.
    static Plane along(Vec2 axis, const Transform& t) {
        return {{dot(axis, {t.a, t.b}), dot(axis, {t.c, t.d})}, dot(axis, {t.e, t.f})};
    }

    HWY_INLINE double at(TileOrigin tile) const {
        return slope.x * (tile.x + 0.5) + slope.y * (tile.y + 0.5) + base;
    }

    /// Less the nearest multiple of `period`.
    HWY_INLINE double at(TileOrigin tile, double period) const {
        return at(tile) - period * std::nearbyint(at(tile) / period);
    }

    /// At the pixels from `lane` on, given its value at the first of their tile.
    HWY_INLINE Floats across(double first, int lane) const {
        return splat(tame(first)) + hn::LoadU(df, &steps[lane]);
    }
};

/// Red, green, blue and alpha, from 0 to 255.
using Rgba = std::array<float, 4>;
using Channels = std::array<Floats, 4>;

HWY_INLINE Rgba rgbaOf(Color c) { return {1.f * c.red, 1.f * c.green, 1.f * c.blue, 1.f * c.alpha}; }

HWY_INLINE void addScaled(Channels& sum, const Rgba& color, Floats weight) {
    unrolled<4, 1>([&](int c) { sum[c] += splat(color[c]) * weight; });
}

HWY_INLINE Channels eachChannel(auto channel) { return {channel(0), channel(1), channel(2), channel(3)}; }

HWY_INLINE Channels splat(const Rgba& c) { return {splat(c[0]), splat(c[1]), splat(c[2]), splat(c[3])}; }

HWY_INLINE Channels channelsOf(Words pixels) {
    const auto byte = [](Words v) { return hn::ConvertTo(df, hn::BitCast(di, v & hn::Set(du, 255))); };
    return {byte(hn::ShiftRight<16>(pixels)), byte(hn::ShiftRight<8>(pixels)), byte(pixels),
            byte(hn::ShiftRight<24>(pixels))};
}

/// From channels that lie within their range.
HWY_INLINE Words packed(const Channels& color) {
    const auto byte = [](Floats v) { return hn::BitCast(du, nearest(df, v)); };
    return hn::ShiftLeft<16>(byte(color[0])) | hn::ShiftLeft<8>(byte(color[1])) | byte(color[2]) |
           hn::ShiftLeft<24>(byte(color[3]));
}

HWY_INLINE Words premultiplied(const Channels& straight) {
    const Floats alpha = straight[3] * splat(1.f / 255);
    return packed({straight[0] * alpha, straight[1] * alpha, straight[2] * alpha, alpha * splat(255)});
}

/// From `a` to `b` as each word of `weight` goes from 0 to 256.
HWY_INLINE Words mixed(Words a, Words b, Words weight) {
    const Shorts ofB = asFactor(weight);
    const Shorts ofA = hn::Set(du16, 256) - ofB;
    const auto mix = [&](Shorts x, Shorts y) { return x * ofA + y * ofB + hn::Set(du16, 128); };
    const Shorts low = hn::Set(du16, 255);
    const Shorts x = hn::BitCast(du16, a);
    const Shorts y = hn::BitCast(du16, b);
    return hn::BitCast(du, hn::ShiftRight<8>(mix(x & low, y & low)) |
                               hn::AndNot(low, mix(hn::ShiftRight<8>(x), hn::ShiftRight<8>(y))));
}

/// The pixels at `first` and at `second`. Neighbours are copied in pairs, which is far quicker than gathering them.
HWY_INLINE std::array<Words, 2> gatherBoth(const Pixel* pixels, Ints first, Ints second) {
    if (!hn::AllTrue(di, second == first + hn::Set(di, 1)))
        return {hn::GatherIndex(du, pixels, first), hn::GatherIndex(du, pixels, second)};
    PerPixel<std::int32_t> indexes;
    hn::Store(first, di, indexes.data());
    alignas(64) std::array<Pixel, 2 * std::size_t{kLanes}> pairs;
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < kLanes; ++lane)
        std::memcpy(&pairs[2 * lane], pixels + indexes[lane], 2 * sizeof(Pixel));
    const Words low = hn::Load(du, pairs.data());
    const Words high = hn::Load(du, &pairs[kLanes]);
    return {hn::ConcatEven(du, high, low), hn::ConcatOdd(du, high, low)};
}

/// A share from 0 to 1, as a weight for `mixed`.
HWY_INLINE Words weightOf(Floats share) { return hn::BitCast(du, nearest(df, clamp01(share) * splat(256))); }

} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
