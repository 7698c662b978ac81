#include "raster/fragments.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/fragments.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ids-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

using Cut = Fragments::Cut;
using Crossings = PerSample<std::uint8_t>;

constexpr float kWholePixel = 255 * kSamples;
constexpr std::size_t kMostCuts = 1 << 14;
constexpr int kMostOrdered = 24; ///< Ordering more chains would take too long, so the samples are counted.

/// Where each line's sample lies: a rank-1 lattice, which has no two in one column.
constexpr auto kSampleX = [] {
    Crossings x{};
    for (int i = 0; i < kSamples; ++i)
        x[i] = static_cast<std::uint8_t>(i * 27 % kSamples * 4 + 1);
    return x;
}();

/// The crossings of a chain that lies wholly to the left, and wholly to the right.
constexpr auto kBeside = [] {
    std::array<Crossings, 2> sides{};
    sides[1].fill(255);
    return sides;
}();

HWY_INLINE std::uint32_t listFragments(const Band& band, std::uint32_t firstPiece, std::uint32_t endPiece,
                                       Fragments& out) {
    out.firstPiece = firstPiece;
    Fragments::Owner* owner = out.owners.reserve(endPiece - firstPiece);
    std::uint32_t* const begin = out.pixelIds.reserve((endPiece - firstPiece) * 16);
    std::uint32_t* id = begin;
    for (std::uint32_t i = firstPiece; i < endPiece; ++i) {
        const Piece& piece = band.pieces[i];
        const PixelMask pixels = ((piece.partial | piece.uniform) & band.conflicts[piece.tile]) | piece.tangled;
        *owner++ = {static_cast<std::uint32_t>(id - begin), pixels};
        id = appendPixels(id, i, pixels);
    }
    return static_cast<std::uint32_t>(id - begin);
}

template <class D, class T>
HWY_INLINE void storeNearestSaturated(D d, hn::Vec<D> v, T* out) {
    const hn::Rebind<T, D> narrow;
    hn::StoreU(hn::DemoteTo(narrow, nearest(d, v)), narrow, out);
}

/// Above and below its own lines, an edge is taken to run straight up and down, beside the pixel: on the left
/// where that end of it is on the left, otherwise on the right. An edge that misses the pixel then counts alike
/// all over it, and the sum over a closed contour is the winding plus a constant. So a pixel needs only its own
/// edges, and its known mean winding gives the constant.
HWY_INLINE void prepare(Cut& cut, const Edge& e, float left, float top) {
    constexpr float kFarthest = 20000; // Past any ramp's reach, and still within 16 bits with one added.
    const float x0 = e.x0 - left;
    const float y0 = e.y0 - top;
    // An edge that crosses a whole pixel between two lines may as well be no flatter than that.
    const float scale = 255 * kSamples / std::max(std::abs(e.dxdy), float{kSamples});
    const float slope = e.dxdy * scale;
    const Floats corner = splat((x0 - 0.5f) * scale + (0.5f - y0) * slope + 128);
    overTile([&](int i) {
        const Floats middle = corner + rows() * splat(slope) - columns(i) * splat(scale);
        storeNearestSaturated(df, hn::Min(hn::Max(middle, splat(-kFarthest)), splat(kFarthest)), &cut.middle[i]);
    });
    cut.slope = static_cast<std::int16_t>(nearest(slope));
    cut.chain = e.chain;

    const auto steps = hn::Iota(d4, 0);
    const auto linesAbove = [&](float y) { return (hn::Set(d4, y - 0.5f) - steps) * hn::Set(d4, kSamples); };
    const auto isNotLeft = [&](float x) { return hn::IfThenZeroElse(hn::Set(d4, x) < steps, hn::Set(d4, 1)); };
    storeNearestSaturated(d4, linesAbove(y0), cut.first.data());
    storeNearestSaturated(d4, linesAbove(e.y1 - top), cut.end.data());
    storeNearestSaturated(d4, isNotLeft(x0), cut.above.data());
    storeNearestSaturated(d4, isNotLeft(e.x1 - left), cut.below.data());
}

/// The links that touch a fragment.
HWY_INLINE std::span<std::uint32_t> keepLinks(const Band& band, std::uint32_t firstLink, std::uint32_t endLink,
                                              Fragments& out) {
    const Fragments::Owner* const owners = out.owners.data();
    const std::uint32_t firstPiece = out.firstPiece;
    const Link* const links = band.links.data();
    std::uint32_t* const kept = out.keptLinks.reserve(endLink - firstLink);
    std::uint32_t count = 0;
    for (std::uint32_t i = firstLink; i < endLink; ++i) {
        kept[count] = i;
        count += (links[i].touches & owners[links[i].piece - firstPiece].pixels) != 0;
    }
    return {kept, count};
}

HWY_NOINLINE std::uint32_t makeCuts(const Band& band, std::span<const std::uint32_t> kept, Fragments& out) {
    const Fragments::Owner* const owners = out.owners.data();
    const std::uint32_t firstPiece = out.firstPiece;
    const Link* const links = band.links.data();
    const std::size_t count = kept.size();
    Cut* const cuts = out.cuts.reserve(count);
    std::uint32_t* const begin = out.cutPixelIds.reserve(count * 16);
    std::uint32_t* id = begin;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Link& link = links[kept[i]];
        const Piece& piece = band.pieces[link.piece];
        const auto [column, strip] = band.placeOf(piece.tile);
        prepare(cuts[i], *link.edge, static_cast<float>(column * 4), static_cast<float>(strip * 4));
        cuts[i].owner = owners[link.piece - firstPiece];
        id = appendPixels(id, i, link.touches & cuts[i].owner.pixels & piece.partial);
    }
    return static_cast<std::uint32_t>(id - begin);
}

/// Where a straight edge meets the lines from `line` on. Even and odd lines share a lane of 16 bits.
HWY_INLINE Bytes ramp(std::int16_t middle, std::int16_t slope, int line) {
    constexpr int kPerLine = 65536 / kSamples;
    const auto evenLines = hn::Iota(di16, static_cast<std::int16_t>(line / 2)) * hn::Set(di16, 2 * kPerLine) +
                           hn::Set(di16, kPerLine / 2 - 32768);
    const auto at = [&](auto lines) {
        const auto x = hn::MulHigh(lines, hn::Set(di16, slope)) + hn::Set(di16, middle);
        return hn::Min(hn::Max(x, hn::Zero(di16)), hn::Set(di16, 255));
    };
    return hn::BitCast(du8, at(evenLines) | hn::ShiftLeft<8>(at(evenLines + hn::Set(di16, kPerLine))));
}

HWY_NOINLINE void traceChains(std::uint32_t cutPixelCount, Fragments& out) {
    std::uint32_t* const lastChains = out.lastChains.data();
    Fragments::Chain* const chains = out.chains.reserve(cutPixelCount + 1);
    Crossings* const crossings = out.crossings.reserve(cutPixelCount + 1);
    const std::uint32_t* const ids = out.cutPixelIds.data();
    const Cut* const cuts = out.cuts.data();
    chains[0] = {~0u, 0};
    for (std::uint32_t n = 0; n < cutPixelCount; ++n) {
        const Cut& cut = cuts[ids[n] / 16];
        const std::uint32_t pixel = ids[n] % 16;
        std::uint32_t& last = lastChains[cut.owner.first + rank(cut.owner.pixels, pixel)];
        // The edge overwrites the lines that its chain has yet to reach, and keeps those that it has passed.
        const std::uint32_t goesOn = chains[last].id == cut.chain;
        const std::uint32_t rises = cut.chain & 1;
        const std::array aboveChoices{&kBeside[cut.above[pixel / 4]], &std::as_const(crossings[last])};
        const std::array belowChoices{&kBeside[cut.below[pixel / 4]], &std::as_const(crossings[last])};
        const Crossings& above = *aboveChoices[goesOn & ~rises];
        const Crossings& below = *belowChoices[goesOn & rises];
        chains[n + 1] = {cut.chain, std::array{last, chains[last].previous}[goesOn]};
        last = n + 1;
        overSamples([&](int i) {
            const auto lines = hn::Iota(di8, static_cast<std::int8_t>(i - kSamples / 2));
            const auto isAbove = hn::RebindMask(du8, lines < hn::Set(di8, cut.first[pixel % 4]));
            const auto isReached = hn::RebindMask(du8, lines < hn::Set(di8, cut.end[pixel % 4]));
            const Bytes rest =
                hn::IfThenElse(isReached, ramp(cut.middle[pixel], cut.slope, i), hn::Load(du8, &below[i]));
            hn::Store(hn::IfThenElse(isAbove, hn::Load(du8, &above[i]), rest), du8, &crossings[n + 1][i]);
        });
    }
}

/// A fragment that any number of chains cross.
class Tangle {
public:
    Tangle(const Fragments& fragments, std::uint32_t last, FillRule rule, float winding)
        : m_chains(fragments.chains.data()), m_crossings(fragments.crossings.data()), m_last(last), m_rule(rule) {
        auto sums = hn::Zero(du64);
        int rising = 0;
        forEachChain([&](std::uint32_t chain, std::int8_t sign) {
            // A rising chain subtracts what lies to its right, which is to add what lies to its left, less one.
            const Bytes flip = hn::Set(du8, sign > 0 ? 255 : 0);
            overSamples([&](int i) { sums += hn::SumsOf8(crossingsOf(chain, i) ^ flip); });
            rising += sign < 0;
            ++m_count;
        });
        const float counted = static_cast<float>(sumLanes(du64, sums)) / kWholePixel - static_cast<float>(rising);
        const int constant = nearest(winding - counted);
        m_leftWinding = static_cast<std::int8_t>(constant);
        m_meanWinding = counted + static_cast<float>(constant);
    }

    HWY_INLINE std::uint64_t samplesInside() const {
        std::uint64_t outside = 0;
        overSamples([&](int i) {
            auto winding = hn::Set(di8, m_leftWinding);
            forEachChain([&](std::uint32_t chain, std::int8_t sign) {
                const auto isLeft = hn::RebindMask(di8, hn::Load(du8, &kSampleX[i]) < crossingsOf(chain, i));
                winding += hn::IfThenZeroElse(isLeft, hn::Set(di8, sign));
            });
            outside |= toBits(du8, isOutside(winding)) << i;
        });
        return ~outside;
    }

    /// `area` is exact unless the lines show three windings, when filling first and averaging first disagree.
    HWY_INLINE float coverage(float area, std::uint64_t inside) const {
        const float filled =
            m_count > kMostOrdered ? static_cast<float>(std::popcount(inside)) / kSamples : filledShare();
        return std::abs(filled - coverageOf(m_meanWinding, m_rule)) < 1.f / 1024 ? area : filled;
    }

private:
    HWY_INLINE void forEachChain(auto&& use) const {
        for (std::uint32_t chain = m_last; chain; chain = m_chains[chain].previous)
            use(chain, static_cast<std::int8_t>(1 - 2 * static_cast<int>(m_chains[chain].id & 1)));
    }

    HWY_INLINE Bytes crossingsOf(std::uint32_t chain, int line) const {
        return hn::Load(du8, &m_crossings[chain][line]);
    }

    HWY_INLINE hn::Mask<decltype(du8)> isOutside(hn::Vec<decltype(di8)> winding) const {
        return hn::RebindMask(du8, (winding & hn::Set(di8, insideBits(m_rule))) == hn::Zero(di8));
    }

    /// On each line, a chain that leads inside adds what lies to its right, and one that leads out takes it away.
    HWY_INLINE float filledShare() const {
        auto sums = hn::Zero(du64);
        overSamples([&](int i) {
            Bytes filled = hn::IfThenZeroElse(isOutside(hn::Set(di8, m_leftWinding)), hn::Set(du8, 255));
            forEachChain([&](std::uint32_t chain, std::int8_t sign) {
                const Bytes x = crossingsOf(chain, i);
                auto winding = hn::Set(di8, m_leftWinding);
                forEachChain([&](std::uint32_t other, std::int8_t otherSign) {
                    const auto ties = hn::And(crossingsOf(other, i) == x, toMask(du8, other < chain ? ~0ull : 0));
                    const auto comesFirst = hn::RebindMask(di8, hn::Or(crossingsOf(other, i) < x, ties));
                    winding += hn::IfThenElseZero(comesFirst, hn::Set(di8, otherSign));
                });
                filled += hn::IfThenElseZero(isOutside(winding), hn::Not(x)) -
                          hn::IfThenElseZero(isOutside(winding + hn::Set(di8, sign)), hn::Not(x));
            });
            sums += hn::SumsOf8(filled);
        });
        return static_cast<float>(sumLanes(du64, sums)) / kWholePixel;
    }

    const Fragments::Chain* m_chains;
    const Crossings* m_crossings;
    std::uint32_t m_last;
    FillRule m_rule;
    int m_count = 0;
    std::int8_t m_leftWinding = 0;
    float m_meanWinding = 0;
};

/// One chain parts two consecutive windings, and the mean lies between them.
HWY_INLINE std::uint64_t samplesInside(const Crossings& crossings, bool rises, FillRule rule, float winding) {
    std::uint64_t left = 0;
    overSamples(
        [&](int i) { left |= toBits(du8, hn::Load(du8, &kSampleX[i]) < hn::Load(du8, &crossings[i])) << i; });
    const int leftWinding = nearest(winding - 0.5f) + int{rises};
    return left ^ -std::uint64_t{(leftWinding & insideBits(rule)) == 0};
}

HWY_NOINLINE void fill(Band& band, std::uint32_t first, std::uint32_t end, Fragments& out) {
    std::uint64_t* const inside = out.inside.data();
    const Mark* const marks = band.frame->marks.data();
    for (std::uint32_t f = first; f < end; ++f) {
        const std::uint32_t pixel = out.pixelIds[f] % 16;
        const Piece& piece = band.pieces[out.pixelIds[f] / 16];
        const FillRule rule = marks[piece.mark].rule;
        const std::uint32_t last = out.lastChains[f];
        float& winding = band.windings[out.pixelIds[f] / 16][pixel];
        const float area = coverageOf(winding, rule);
        const bool isTangled = piece.tangled >> pixel & 1;
        if (last != 0 && out.chains[last].previous == 0 && !isTangled) {
            inside[f] = samplesInside(out.crossings[last], out.chains[last].id & 1, rule, winding);
            winding = area;
        } else {
            const Tangle tangle(out, last, rule, winding);
            inside[f] = tangle.samplesInside();
            winding = isTangled ? tangle.coverage(area, inside[f]) : area;
        }
    }
}

void findBatch(Band& band, const Run& first, const Run& end, Fragments& fragments) {
    const std::uint32_t count = listFragments(band, first.piece, end.piece, fragments);
    if (count == 0)
        return;
    std::fill_n(fragments.lastChains.reserve(count), count, 0);
    fragments.inside.reserve(count);

    // A mark with very many edges is taken some pieces at a time, which bounds the memory.
    std::span kept = keepLinks(band, first.link, end.link, fragments);
    const auto pieceOf = [&](std::uint32_t link) { return band.links[link].piece; };
    if (kept.size() > kMostCuts)
        std::ranges::stable_sort(kept, {}, pieceOf);
    for (std::uint32_t done = 0; done < count;) {
        const auto next = kept.size() > kMostCuts
                              ? std::ranges::upper_bound(kept, pieceOf(kept[kMostCuts]), {}, pieceOf)
                              : kept.end();
        const std::uint32_t reached = next == kept.end() ? count : fragments.indexOf(pieceOf(*next), 0);
        traceChains(makeCuts(band, {kept.begin(), next}, fragments), fragments);
        fill(band, std::exchange(done, reached), reached, fragments);
        kept = {next, kept.end()};
    }
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(findBatch);

void findFragments(Band& band, const Run& first, const Run& end, Fragments& fragments) {
    HWY_DYNAMIC_DISPATCH(findBatch)(band, first, end, fragments);
}

} // namespace burin::raster
#endif
