// A tile holds few pixels that need resolving, so a loop for each tile would mostly mispredict. They are listed
// instead, and each step is one flat loop over the list.

#if defined(BURIN_RASTER_PIXEL_IDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_RASTER_PIXEL_IDS_INL_H
#undef BURIN_RASTER_PIXEL_IDS_INL_H
#else
#define BURIN_RASTER_PIXEL_IDS_INL_H
#endif

#include "raster/fragments.h"
#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {

/// For each byte, the places of its set bits.
constexpr auto kSetBits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (unsigned bits = byte, n = 0; bits; bits &= bits - 1)
            table[byte][n++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
    return table;
}();

/// Appends 16 * owner + pixel for each of `pixels`, without branching. It may write 16 entries.
HWY_INLINE std::uint32_t* appendPixels(std::uint32_t* out, std::uint32_t owner, PixelMask pixels) {
    constexpr hn::CappedTag<std::uint32_t, 8> d;
    constexpr hn::Rebind<std::uint8_t, decltype(d)> bytes;
    unrolled<16, 8>([&](int half) {
        const auto byte = static_cast<std::uint8_t>(pixels >> half);
        unrolled<8, hn::MaxLanes(d)>([&](int i) {
            hn::StoreU(hn::PromoteTo(d, hn::LoadU(bytes, &kSetBits[byte][i])) + hn::Set(d, owner * 16 + half), d,
                       out + i);
        });
        out += std::popcount(byte);
    });
    return out;
}

HWY_INLINE void overSamples(auto&& use) { unrolled<kSamples, 4 * kLanes>(use); }

} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
