// The two ways of holding colours while they are mixed: as the bytes of a Pixel, or as light.

#if defined(BURIN_RASTER_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_RASTER_LIGHT_INL_H
#undef BURIN_RASTER_LIGHT_INL_H
#else
#define BURIN_RASTER_LIGHT_INL_H
#endif

#include "raster/light.h"
#include "raster/shader-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {

/// Premultiplied sRGB, in one plane of words.
struct Encoded {
    using Colors = Words;
    static constexpr int kPlanes = 1;

    std::ptrdiff_t plane = 0;

    static HWY_INLINE Colors of(Words pixels) { return pixels; }
    static HWY_INLINE Words pixelsOf(Colors colors) { return colors; }
    static HWY_INLINE Channels floatsOf(Colors colors) { return channelsOf(colors); }
    static HWY_INLINE Colors ofFloats(const Channels& channels) { return packed(channels); }

    static HWY_INLINE Colors load(const Pixel* at) { return hn::LoadU(du, at); }
    static HWY_INLINE void store(Colors colors, Pixel* at) { hn::StoreU(colors, du, at); }

    /// By `level` out of 255.
    static HWY_INLINE Colors faded(Colors colors, Words level) { return scaleBytes(colors, asFactor(level)); }
    static HWY_INLINE Colors covered(Colors colors, Floats coverage, bool isInverted) {
        return faded(colors,
                     hn::BitCast(du, nearest(df, coverage * splat(255))) ^ hn::Set(du, isInverted ? 255 : 0));
    }
    static HWY_INLINE Colors over(Colors front, Colors back) {
        return front + faded(back, hn::ShiftRight<24>(hn::Not(front)));
    }
};

/// Premultiplied light from 0 to 255, in four planes of floats.
struct Linear {
    using Colors = Channels;
    static constexpr int kPlanes = 4;

    std::ptrdiff_t plane = 0; ///< Pixels from one to the next.

    static HWY_INLINE Colors of(Words pixels) {
        static const float* const table = lightTable();
        const Words row = hn::ShiftLeft<8>(hn::ShiftRight<24>(pixels));
        const auto light = [&](Words v) {
            return hn::GatherIndex(df, table, hn::BitCast(di, row | (v & hn::Set(du, 255))));
        };
        return {light(hn::ShiftRight<16>(pixels)), light(hn::ShiftRight<8>(pixels)), light(pixels),
                channelsOf(pixels)[3]};
    }
    static HWY_INLINE Words pixelsOf(const Colors& colors) {
        static const float* const table = encodingTable();
        const Floats alpha = hn::Min(hn::Max(colors[3], splat(1e-3f)), splat(255));
        const auto value = [&](Floats light) {
            return hn::GatherIndex(df, table,
                                   nearest(df, hn::Sqrt(clamp01(light / alpha)) * splat(kEncodingSteps))) *
                   alpha;
        };
        return packed({value(colors[0]), value(colors[1]), value(colors[2]), alpha});
    }
    static HWY_INLINE Channels floatsOf(const Colors& colors) { return colors; }
    static HWY_INLINE Colors ofFloats(const Channels& channels) { return channels; }

    HWY_INLINE Colors load(const Pixel* at) const {
        return eachChannel([&](int c) { return hn::BitCast(df, hn::LoadU(du, at + c * plane)); });
    }
    HWY_INLINE void store(const Colors& colors, Pixel* at) const {
        unrolled<4, 1>([&](int c) { hn::StoreU(hn::BitCast(du, colors[c]), du, at + c * plane); });
    }

    static HWY_INLINE Colors faded(const Colors& colors, Words level) {
        return covered(colors, hn::ConvertTo(df, hn::BitCast(di, level)) / splat(255), false);
    }
    /// Not rounded to a level, since near black one level of light is 13 of sRGB.
    static HWY_INLINE Colors covered(const Colors& colors, Floats coverage, bool isInverted) {
        constexpr float kNoise = 1.f / 1024;
        const Floats clean = clamp01((coverage - splat(kNoise)) * splat(1 / (1 - 2 * kNoise)));
        const Floats share = isInverted ? splat(1) - clean : clean;
        return eachChannel([&](int c) { return colors[c] * share; });
    }
    static HWY_INLINE Colors over(const Colors& front, const Colors& back) {
        const Floats passed = (splat(255) - front[3]) * splat(1.f / 255);
        return eachChannel([&](int c) { return front[c] + back[c] * passed; });
    }
};

/// Calls `use` with one of the two.
HWY_INLINE void inSpace(bool isLinear, std::ptrdiff_t plane, auto&& use) {
    if (isLinear)
        use(Linear{plane});
    else
        use(Encoded{});
}

} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
