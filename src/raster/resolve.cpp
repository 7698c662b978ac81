#include "raster/resolve.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/resolve.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ids-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

using Light = ResolveState::Light;
using Samples = PerSample<std::uint8_t>;

constexpr std::uint32_t kBatch = 96; ///< Pieces that are resolved together.

/// What the samples say of one fragment, as shares of its pixel.
struct Tally {
    float inside;
    float lit;
    float litInside;
};

/// Tallies the samples, and then lets `passed` of the light through those in `dimmed`.
HWY_INLINE Tally tallyAndDim(Samples& samples, std::uint64_t inside, std::uint64_t dimmed, int passed) {
    auto sums = hn::Zero(du64);
    overSamples([&](int i) {
        const Bytes light = hn::Load(du8, &samples[i]);
        sums += hn::ShiftLeft<16>(hn::SumsOf8(light)) +
                hn::SumsOf8(hn::IfThenElseZero(toMask(du8, inside >> i), light));
        hn::Store(hn::IfThenElse(toMask(du8, dimmed >> i), scaleBytes(light, passed), light), du8, &samples[i]);
    });
    const auto both = static_cast<int>(sumLanes(du64, sums));
    constexpr float kUnit = 1.f / (255 * kSamples);
    return {static_cast<float>(std::popcount(inside) * 255) * kUnit, static_cast<float>(both >> 16) * kUnit,
            static_cast<float>(both & 0xffff) * kUnit};
}

HWY_INLINE float choose(bool condition, float yes, float no) { return std::array{no, yes}[condition]; }

/// The light that falls on a fragment of the given true area.
///
/// The samples fill a table of lit or shaded by inside or outside, whose margins are known exactly. Any one cell
/// then settles the rest, and the emptier the cell, the surer it is. An empty cell gives the exact answer: that
/// is so for shapes that abut, nest, coincide or lie apart.
HWY_INLINE float lightCaught(const Tally& tally, float area, const Light& light) {
    constexpr float kDoubt = 1e-5f;
    constexpr float kRounding = 1.f / 512;
    const float litOutside = tally.lit - tally.litInside;
    const float shadedInside = tally.inside - tally.litInside;
    const float shadedOutside = 1 - tally.lit - shadedInside;
    const float least = area + light.mean - 1;

    // Each weight is the product of the other three cells.
    const float a = tally.litInside + kDoubt;
    const float b = litOutside + kDoubt;
    const float c = shadedInside + kDoubt;
    const float d = shadedOutside + kDoubt;
    const float sum = (b * tally.litInside + a * (light.mean - litOutside)) * (c * d) +
                      (d * (area - shadedInside) + c * (least + shadedOutside)) * (a * b);
    const float estimate = sum / ((a + b) * (c * d) + (c + d) * (a * b));
    const float caught = std::min({std::max({estimate, least, 0.f}), area, light.mean});

    // Slivers can slip between the samples, but areas that match exactly still tell of a shared edge.
    const float gap = light.uncovered - area;
    const bool isUnlit = tally.litInside == 0;
    const bool seals = int{litOutside == 0} & int{gap < kRounding} & (int{!isUnlit} | int{gap > -kRounding});
    const bool isHidden = int{isUnlit} & int{std::abs(least) < kRounding} & int{light.mean < 1};
    return choose(seals, light.mean, choose(isHidden, 0, caught));
}

class Resolver {
public:
    Resolver(Band& band, ResolveState& state) : m_band(band), m_frame(*band.frame), m_state(state) {}

    void run() {
        numberConflicts();
        const Run* const end = &m_band.runs.back();
        for (const Run* run = m_band.runs.data(); run != end;) {
            const Run* next = run + 1;
            if (run->kind == Run::Kind::Mark) {
                while (next->kind == Run::Kind::Mark && next->piece - run->piece < kBatch)
                    ++next;
                shade<false>(*run, *next);
            } else if (run->kind == Run::Kind::Enter) {
                enter(*run, *next);
            } else {
                leave(m_frame.groups[run->index]);
            }
            run = next;
        }
    }

private:
    void numberConflicts() {
        const int tiles = m_band.tileCount();
        std::uint32_t* const first = m_state.firstConflicts.reserve(tiles + 1);
        std::uint32_t count = 0;
        for (int tile = 0; tile < tiles; ++tile) {
            first[tile] = count;
            count += std::popcount(m_band.conflicts[tile]);
        }
        first[tiles] = m_used = count;
        std::memset(m_state.samples.reserve(count + 1), 255, count * sizeof(Samples));
        std::fill_n(m_state.lights.reserve(count), count, Light{});
    }

    /// A mark dims the samples inside it, and a clip puts out those outside it.
    template <bool kIsClip>
    HWY_NOINLINE void shade(const Run& first, const Run& end) {
        Fragments& fragments = m_state.fragments;
        findFragments(m_band, first, end, fragments);

        const Piece* const pieces = m_band.pieces.data();
        const PixelMask* const conflicts = m_band.conflicts.data();
        std::uint32_t* const begin = fragments.pixelIds.data();
        std::uint32_t* last = begin;
        for (std::uint32_t i = first.piece; i < end.piece; ++i)
            last = appendPixels(last, i, fragments.owners[i - first.piece].pixels & conflicts[pieces[i].tile]);

        for (const std::uint32_t id : std::span(begin, last)) {
            const Piece& piece = pieces[id / 16];
            const std::uint32_t conflict =
                m_state.firstConflicts[piece.tile] + rank(conflicts[piece.tile], id % 16);
            const std::uint64_t inside = fragments.inside[fragments.indexOf(id / 16, id % 16)];
            const int alpha = kIsClip ? 255 : static_cast<int>(m_frame.marks[piece.mark].color >> 24);
            const Tally tally =
                tallyAndDim(m_state.samples[conflict], inside, kIsClip ? ~inside : inside, 255 - alpha);

            Light& light = m_state.lights[conflict];
            float& coverage = m_band.windings[id / 16][id % 16];
            const float area = coverage;
            const float caught = lightCaught(tally, area, light);
            const float opacity = static_cast<float>(alpha) * (1.f / 255);
            coverage = choose(light.mean > 1e-6f, caught / (light.mean + 1e-9f), area);
            light.mean = kIsClip ? caught : std::max(0.f, light.mean - caught * opacity);
            light.uncovered -= kIsClip ? 1 - area : area * opacity;
        }
    }

    /// Calls `use(conflict, copy)` for the group's conflict pixels, and their places from `copy` on.
    void forEachConflict(const Group& group, std::uint32_t copy, auto&& use) {
        m_band.forEachStrip(group.bounds, [&](int tile, int count) {
            for (std::uint32_t i = m_state.firstConflicts[tile]; i < m_state.firstConflicts[tile + count]; ++i)
                use(i, copy++);
        });
    }

    std::uint32_t countConflicts(const Group& group) {
        std::uint32_t total = 0;
        m_band.forEachStrip(group.bounds, [&](int tile, int count) {
            total += m_state.firstConflicts[tile + count] - m_state.firstConflicts[tile];
        });
        return total;
    }

    /// Of the light within a group's clip, the share `opacity` goes through its marks. The rest goes round them,
    /// and is set aside until the group is left.
    void enter(const Run& run, const Run& next) {
        const Group& group = m_frame.groups[run.index];
        const std::uint32_t aside = std::exchange(m_used, m_used + countConflicts(group));
        Samples* const samples = m_state.samples.reserve(m_used);
        Light* const lights = m_state.lights.reserve(m_used);
        forEachConflict(group, aside, [&](std::uint32_t conflict, std::uint32_t copy) {
            samples[copy] = samples[conflict];
            lights[copy] = lights[conflict];
        });
        if (group.hasClip)
            shade<true>(run, next);
        forEachConflict(group, aside, [&](std::uint32_t conflict, std::uint32_t copy) {
            mix<-1>(copy, copy, conflict, group.opacity);
        });
    }

    void leave(const Group& group) {
        m_used -= countConflicts(group);
        forEachConflict(group, m_used, [&](std::uint32_t conflict, std::uint32_t copy) {
            mix<1>(conflict, copy, conflict, group.opacity);
        });
    }

    /// result = base ± opacity × other.
    template <int kSign>
    HWY_INLINE void mix(std::uint32_t result, std::uint32_t base, std::uint32_t other, int opacity) {
        overSamples([&](int i) {
            const Bytes a = hn::Load(du8, &m_state.samples[base][i]);
            const Bytes b = scaleBytes(hn::Load(du8, &m_state.samples[other][i]), opacity);
            hn::Store(kSign > 0 ? hn::SaturatedAdd(a, b) : hn::SaturatedSub(a, b), du8,
                      &m_state.samples[result][i]);
        });
        const float factor = static_cast<float>(kSign * opacity) / 255;
        const Light a = m_state.lights[base];
        const Light b = m_state.lights[other];
        m_state.lights[result] = {a.mean + factor * b.mean, a.uncovered + factor * b.uncovered};
    }

    Band& m_band;
    const Frame& m_frame;
    ResolveState& m_state;
    std::uint32_t m_used = 0; ///< Samples and lights.
};

void resolveBand(Band& band, ResolveState& state) { Resolver(band, state).run(); }

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(resolveBand);

void resolve(Band& band, ResolveState& state) { HWY_DYNAMIC_DISPATCH(resolveBand)(band, state); }

} // namespace burin::raster
#endif
