// The vector types and small operations that the kernels share. Highway compiles this once for each target.
//
// Nothing here is approximate or fused, so every target computes the same bits.

#if defined(BURIN_RASTER_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_RASTER_SIMD_INL_H
#undef BURIN_RASTER_SIMD_INL_H
#else
#define BURIN_RASTER_SIMD_INL_H
#endif

#include "raster/band.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> df;
constexpr hn::RebindToUnsigned<decltype(df)> du;
constexpr hn::RebindToSigned<decltype(df)> di;
constexpr hn::Repartition<std::uint8_t, decltype(df)> du8;
constexpr hn::Repartition<std::int8_t, decltype(df)> di8;
constexpr hn::Repartition<std::uint16_t, decltype(df)> du16;
constexpr hn::Repartition<std::int16_t, decltype(df)> di16;
constexpr hn::Repartition<std::uint64_t, decltype(df)> du64;
constexpr hn::Full128<float> d4;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(df));

using Floats = hn::Vec<decltype(df)>;
using Words = hn::Vec<decltype(du)>;
using Ints = hn::Vec<decltype(di)>;
using Shorts = hn::Vec<decltype(du16)>;
using Bytes = hn::Vec<decltype(du8)>;

/// Calls `use` with the index of each vector's first lane, for `total` values at `lanes` a vector.
template <int total, int lanes>
HWY_INLINE void unrolled(auto&& use) {
    use(0);
    if constexpr (total > lanes)
        use(lanes);
    if constexpr (total > 2 * lanes) {
        use(2 * lanes);
        use(3 * lanes);
    }
}

HWY_INLINE void overTile(auto&& use) { unrolled<16, kLanes>(use); }

HWY_INLINE void forEachTile(std::uint32_t word, std::uint64_t tiles, auto&& use) {
    for (; tiles; tiles &= tiles - 1)
        use(word * 64 + std::countr_zero(tiles));
}

HWY_INLINE Floats splat(float x) { return hn::Set(df, x); }
HWY_INLINE Floats splat(int x) { return splat(static_cast<float>(x)); }
HWY_INLINE Floats clamp01(Floats v) { return hn::Min(hn::Max(v, splat(0)), splat(1)); }

/// The row and the column, within a tile, of the pixels from `lane` on.
HWY_INLINE Floats rows() { return hn::LoadDup128(df, std::array{0.f, 1.f, 2.f, 3.f}.data()); }
HWY_INLINE Floats columns(int lane) {
    static constexpr PerPixel<float> kColumns{{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}};
    return hn::Load(df, &kColumns[lane]);
}

/// Adding this leaves the nearest integer in a float's low bits, for |x| < 2²².
constexpr float kRounder = 3 << 22;
HWY_INLINE int nearest(float x) { return std::bit_cast<int>(x + kRounder) - std::bit_cast<int>(kRounder); }

template <class D>
HWY_INLINE auto nearest(D d, hn::Vec<D> v) {
    const hn::RebindToSigned<D> ints;
    return hn::BitCast(ints, v + hn::Set(d, kRounder)) - hn::Set(ints, std::bit_cast<int>(kRounder));
}

template <class D>
HWY_INLINE std::uint64_t toBits(D d, hn::Mask<D> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

template <class D>
HWY_INLINE hn::Mask<D> toMask(D d, std::uint64_t bits) {
    return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
}

/// The pixels of a tile that a vector's mask stands for.
HWY_INLINE PixelMask toPixels(hn::Mask<decltype(df)> mask, int lane) {
    return static_cast<PixelMask>(toBits(df, mask) << lane);
}

template <class D>
HWY_INLINE std::uint64_t sumLanes(D, hn::Vec<D> v) {
    if constexpr (hn::MaxLanes(D{}) == 1) {
        return hn::GetLane(v);
    } else {
        const hn::Half<D> half;
        return sumLanes(half, hn::LowerHalf(half, v) + hn::UpperHalf(half, v));
    }
}

/// Each word's low half, as a factor for all four of its bytes.
HWY_INLINE Shorts asFactor(Words v) { return hn::BitCast(du16, v | hn::ShiftLeft<16>(v)); }

/// Each byte times factor / 255, rounded.
HWY_INLINE Words scaleBytes(Words bytes, Shorts factor) {
    const auto scale = [&](Shorts v) { return hn::MulHigh(v * factor + hn::Set(du16, 128), hn::Set(du16, 257)); };
    const Shorts pairs = hn::BitCast(du16, bytes);
    return hn::BitCast(du, scale(pairs & hn::Set(du16, 255)) | hn::ShiftLeft<8>(scale(hn::ShiftRight<8>(pairs))));
}

HWY_INLINE Bytes scaleBytes(Bytes bytes, int factor) {
    return hn::BitCast(du8, scaleBytes(hn::BitCast(du, bytes), hn::Set(du16, static_cast<std::uint16_t>(factor))));
}

/// The fill rule applied to a mean winding. It is the true coverage where the winding takes no more than two
/// consecutive values over the pixel, and it leaves a coverage as it is.
template <class D>
HWY_INLINE hn::Vec<D> coverageOf(D d, hn::Vec<D> winding, FillRule rule) {
    // The first rounds to an even number, and the second to zero, so that the kernels need no branch.
    const auto rounder = hn::Set(d, rule == FillRule::EvenOdd ? 2 * kRounder : 1e30f);
    return hn::Min(hn::Abs(winding - ((winding + rounder) - rounder)), hn::Set(d, 1.f));
}

HWY_INLINE float coverageOf(float winding, FillRule rule) {
    return hn::GetLane(coverageOf(d4, hn::Set(d4, winding), rule));
}

/// A whole winding is inside where it has any of these bits.
HWY_INLINE std::int8_t insideBits(FillRule rule) { return rule == FillRule::EvenOdd ? 1 : -1; }

} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
