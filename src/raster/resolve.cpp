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
using Tallies = ResolveState::Tallies;
using Samples = PerSample<std::uint8_t>;

constexpr std::uint32_t kBatch = 96; ///< Pieces that are resolved together.

/// Sums the samples as Tallies::lit, and then lets `passed` of the light through those in `dimmed`.
HWY_INLINE std::int32_t sumAndDim(Samples& samples, std::uint64_t inside, std::uint64_t dimmed, int passed) {
    auto sums = hn::Zero(du64);
    overSamples([&](int i) {
        const Bytes light = hn::Load(du8, &samples[i]);
        sums += hn::ShiftLeft<16>(hn::SumsOf8(light)) +
                hn::SumsOf8(hn::IfThenElseZero(toMask(du8, inside >> i), light));
        hn::Store(hn::IfThenElse(toMask(du8, dimmed >> i), scaleBytes(light, passed), light), du8, &samples[i]);
    });
    return static_cast<std::int32_t>(sumLanes(du64, sums));
}

/// The light that falls on the fragments from `lane` on.
///
/// The samples fill a table of lit or shaded by inside or outside, whose margins are known exactly. Any one cell
/// then settles the rest, and the emptier the cell, the surer it is. An empty cell gives the exact answer: that
/// is so for shapes that abut, nest, coincide or lie apart.
HWY_INLINE Floats lightCaught(const Tallies& tallies, int lane) {
    const Floats zero = splat(0);
    const Floats rounding = splat(1.f / 512);
    const Floats area = hn::Load(df, &tallies.area[lane]);
    const Floats light = hn::Load(df, &tallies.mean[lane]);
    const Floats least = area + light - splat(1);

    const auto share = [](Ints sum) { return hn::ConvertTo(df, sum) * splat(1.f / (255 * kSamples)); };
    const Ints sums = hn::Load(di, &tallies.lit[lane]);
    const Floats lit = share(hn::ShiftRight<16>(sums));
    const Floats litInside = share(sums & hn::Set(di, 0xffff));
    const Floats litOutside = lit - litInside;
    const Floats shadedInside = share(hn::Load(di, &tallies.inside[lane]) * hn::Set(di, 255)) - litInside;
    const Floats shadedOutside = splat(1) - lit - shadedInside;

    // Each cell's answer is weighted by the product of the other three cells.
    const Floats doubt = splat(1e-5f);
    const Floats a = litInside + doubt;
    const Floats b = litOutside + doubt;
    const Floats c = shadedInside + doubt;
    const Floats d = shadedOutside + doubt;
    const Floats sum = (b * litInside + a * (light - litOutside)) * (c * d) +
                       (d * (area - shadedInside) + c * (least + shadedOutside)) * (a * b);
    const Floats estimate = sum / ((a + b) * (c * d) + (c + d) * (a * b));
    const Floats caught = hn::Min(hn::Max(estimate, hn::Max(least, zero)), hn::Min(area, light));

    // Slivers can slip between the samples, but areas that match exactly still tell of a shared edge.
    const Floats gap = hn::Load(df, &tallies.uncovered[lane]) - area;
    const auto seals =
        hn::And(hn::And(litOutside == zero, gap < rounding), hn::Or(litInside > zero, gap + rounding > zero));
    const auto isHidden = hn::And(hn::And(litInside == zero, hn::Abs(least) < rounding), light < splat(1));
    return hn::IfThenElse(seals, light, hn::IfThenZeroElse(isHidden, caught));
}

/// Replaces each area by the corrected coverage, and the light by what is left of it.
HWY_INLINE void correct(Tallies& tallies, bool isClip) {
    overTile([&](int i) {
        const Floats area = hn::Load(df, &tallies.area[i]);
        const Floats light = hn::Load(df, &tallies.mean[i]);
        const Floats opacity = hn::Load(df, &tallies.opacity[i]);
        const Floats caught = lightCaught(tallies, i);
        hn::Store(hn::IfThenElse(light > splat(1e-6f), caught / light, area), df, &tallies.area[i]);
        hn::Store(isClip ? caught : hn::Max(light - caught * opacity, splat(0)), df, &tallies.mean[i]);
        const Floats taken = isClip ? splat(1) - area : area * opacity;
        hn::Store(hn::Load(df, &tallies.uncovered[i]) - taken, df, &tallies.uncovered[i]);
    });
}

/// A mark's alpha at pixels that come tile by tile.
class AlphaReader {
public:
    AlphaReader(const Band& band, const Mark& mark)
        : m_band(band),
          m_varying(mark.shader && mark.shader->leastAlpha != mark.shader->mostAlpha ? mark.shader : nullptr),
          m_alpha(m_varying ? mark.alpha() : mark.leastAlpha()) {}

    HWY_INLINE int at(std::uint32_t tile, std::uint32_t pixel) {
        if (!m_varying) [[likely]]
            return m_alpha;
        if (std::exchange(m_tile, tile) != tile)
            m_varying->shade(std::array{m_band.originOf(tile)}, &m_colors);
        return (static_cast<int>(m_colors[pixel] >> 24) * m_alpha + 127) / 255;
    }

private:
    PerPixel<Pixel> m_colors{};
    const Band& m_band;
    const Shader* m_varying;
    int m_alpha;
    std::uint32_t m_tile = ~0u;
};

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
                findFragments(m_band, *run, *next, m_state.fragments);
                for (; run != next; ++run)
                    shade<false>(*run);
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

    /// The ids of a run's fragments in conflict pixels.
    HWY_INLINE std::span<const std::uint32_t> conflictsOf(const Run& run) {
        Fragments& fragments = m_state.fragments;
        std::uint32_t* const begin = fragments.pixelIds.data();
        std::uint32_t* end = begin;
        for (std::uint32_t i = run.piece; i < (&run)[1].piece; ++i)
            end = appendPixels(end, i,
                               fragments.owners[i - fragments.firstPiece].pixels &
                                   m_band.conflicts[m_band.pieces[i].tile]);
        return {begin, end};
    }

    /// A mark dims the samples inside it, and a clip puts out those outside it.
    template <bool kIsClip>
    HWY_NOINLINE void shade(const Run& run) {
        const std::span ids = conflictsOf(run);
        if (ids.empty())
            return;
        const Mark& mark = m_frame.marks[m_band.pieces[run.piece].mark];
        const bool isInverted = kIsClip && mark.isInverted();
        const auto flipped = [=](float coverage) { return isInverted ? 1 - coverage : coverage; };
        AlphaReader alphas(m_band, mark);
        Tallies* const tallies = m_state.tallies.reserve(ids.size() / 16 + 1);
        PerPixel<float>* const coverages = m_band.windings.data();
        Light* const lights = m_state.lights.data();

        for (std::size_t n = 0; n < ids.size(); ++n) {
            const std::uint32_t piece = ids[n] / 16;
            const std::uint32_t pixel = ids[n] % 16;
            const std::uint32_t tile = m_band.pieces[piece].tile;
            const std::uint32_t conflict = m_state.firstConflicts[tile] + rank(m_band.conflicts[tile], pixel);
            const std::uint64_t inside =
                m_state.fragments.inside[m_state.fragments.indexOf(piece, pixel)] ^ -std::uint64_t{isInverted};
            const int alpha = kIsClip ? 255 : alphas.at(tile, pixel);
            Tallies& out = tallies[n / 16];
            out.lit[n % 16] = sumAndDim(m_state.samples[conflict], inside, kIsClip ? ~inside : inside, 255 - alpha);
            out.inside[n % 16] = std::popcount(inside);
            out.conflict[n % 16] = conflict;
            out.area[n % 16] = flipped(coverages[piece][pixel]);
            out.opacity[n % 16] = static_cast<float>(alpha) * (1.f / 255);
            out.mean[n % 16] = lights[conflict].mean;
            out.uncovered[n % 16] = lights[conflict].uncovered;
        }
        for (std::size_t n = 0; n < ids.size(); n += 16)
            correct(tallies[n / 16], kIsClip);
        for (std::size_t n = 0; n < ids.size(); ++n) {
            const Tallies& in = tallies[n / 16];
            coverages[ids[n] / 16][ids[n] % 16] = flipped(in.area[n % 16]);
            lights[in.conflict[n % 16]] = {in.mean[n % 16], in.uncovered[n % 16]};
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
        if (group.hasClip) {
            findFragments(m_band, run, next, m_state.fragments);
            shade<true>(run);
        }
        forEachConflict(group, aside, [&](std::uint32_t conflict, std::uint32_t copy) {
            mix<-1>(copy, copy, conflict, group.hiding());
        });
    }

    void leave(const Group& group) {
        m_used -= countConflicts(group);
        forEachConflict(group, m_used, [&](std::uint32_t conflict, std::uint32_t copy) {
            mix<1>(conflict, copy, conflict, group.hiding());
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
