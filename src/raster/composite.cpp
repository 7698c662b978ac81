#include "raster/composite.h"

#include "raster/blend.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/composite.cpp"
#include <hwy/foreach_target.h>

#include "raster/light-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

using Surface = CompositeState::Surface;

template <class Space>
class Compositor {
public:
    Compositor(Band& band, CompositeState& state, Space space)
        : m_band(band), m_frame(*band.frame), m_surfaces(state.surfaces), m_space(space) {}

    void run(BandTarget target) {
        prepare(0);
        PerPixel<Pixel>* const tiles = m_surfaces[0].tiles.data();
        const Colors background = Space::of(hn::Set(du, m_frame.background));
        m_band.forEachStrip(m_frame.damage, [&](int first, int count) {
            for (int tile = first; tile < first + count; ++tile)
                overTile([&](int i) { m_space.store(background, &tiles[tile][i]); });
        });
        for (std::size_t r = m_band.runs.size() - 1; r-- > 0;) {
            const Run& run = m_band.runs[r];
            if (const Run& soon = m_band.runs[r - std::min<std::size_t>(r, 2)]; soon.kind == Run::Kind::Mark)
                hwy::Prefetch(&m_frame.marks[soon.index]);
            switch (run.kind) {
            case Run::Kind::Mark: paintMark(run); break;
            case Run::Kind::Leave: prepare(++m_depth); break;
            case Run::Kind::Enter: paintGroup(run); break;
            }
        }
        if constexpr (Space::kPlanes > 1)
            encode();
        const TileRange range = m_band.tilesOf(m_frame.damage);
        for (int strip = range.top; strip <= range.bottom; ++strip)
            store(strip, target);
    }

private:
    using Colors = Space::Colors;

    static HWY_INLINE void blendOver(Space space, const Colors& source, Pixel* target) {
        space.store(Space::over(source, space.load(target)), target);
    }

    void prepare(std::size_t depth) {
        m_surfaces.resize(std::max(m_surfaces.size(), depth + 1));
        m_surfaces[depth].tiles.resize(m_band.tileCount() * Space::kPlanes);
        m_surfaces[depth].painted.resize(m_band.tileCount() / 64);
    }

    HWY_INLINE void paintMark(const Run& run) {
        const Mark& mark = m_frame.marks[run.index];
        const auto source = [pixels = Space::of(hn::Set(du, mark.color))](std::uint32_t, int, int) {
            return pixels;
        };
        if (mark.shader)
            paintShaded(run, mark);
        else if (!run.imprints.empty())
            paintImprints(run.imprints, mark.color);
        else if (mark.alpha() == 255)
            paint<true>(run, source);
        else
            paint<false>(run, source);
    }

    HWY_NOINLINE void paintShaded(const Run& run, const Mark& mark) {
        std::array<TileOrigin, 64> origins;
        std::array<PerPixel<Pixel>, 64> colors;
        const auto source = [&, opacity = mark.alpha()](std::uint32_t, int nth, int i) {
            const Colors color = Space::of(hn::Load(du, &colors[nth][i]));
            return opacity == 255 ? color : Space::faded(color, hn::Set(du, opacity));
        };
        for (const Solid& solid : solidsOf(run)) {
            std::size_t count = 0;
            forEachTile(solid.word, solid.tiles,
                        [&](std::uint32_t tile) { origins[count++] = m_band.originOf(tile); });
            mark.shader->shade(std::span(origins).first(count), colors.data());
            mark.leastAlpha() == 255 ? paintSolid<true>(solid, source) : paintSolid<false>(solid, source);
        }
        for (std::uint32_t first = run.piece, end = (&run)[1].piece; first < end; first += 64) {
            const std::uint32_t count = std::min(end - first, 64u);
            for (std::uint32_t i = 0; i < count; ++i)
                origins[i] = m_band.originOf(m_band.pieces[first + i].tile);
            mark.shader->shade(std::span(origins).first(count), colors.data());
            paintPieces(first, first + count, source);
        }
    }

    HWY_NOINLINE void paintImprints(std::span<const Imprint> imprints, Pixel color) {
        constexpr hn::Rebind<std::uint8_t, decltype(du)> bytes;
        constexpr hn::Repartition<std::uint32_t, decltype(bytes)> words;
        Surface& surface = m_surfaces[m_depth];
        const Colors ink = Space::of(hn::Set(du, color));
        for (const auto [stamp, x, y] : imprints) {
            const int left = std::max(x, 0);
            const int right = std::min(x + stamp->width(), m_frame.area.right);
            const int firstStrip = (y - m_band.top) >> 2;
            const int endStrip = std::min(kStrips, (y - m_band.top + stamp->height() + 3) >> 2);
            const int shift = (y & 3) * 8;
            for (int strip = std::max(firstStrip, 0); strip < endStrip; ++strip) {
                const std::uint32_t* upper = stamp->strip(strip - firstStrip - 1) + (left - x);
                const std::uint32_t* lower = stamp->strip(strip - firstStrip) + (left - x);
                const int firstTile = strip * m_band.stride();
                Pixel* const target = reinterpret_cast<Pixel*>(&surface.tiles[firstTile]) + left * 4;
                for (int column = 0; column < right - left; column += kLanes / 4) {
                    const auto levels =
                        hn::ShiftLeftSame(hn::LoadU(words, lower + column), shift) |
                        hn::ShiftRightSame(hn::ShiftRight<8>(hn::LoadU(words, upper + column)), 24 - shift);
                    const Words level = hn::PromoteTo(du, hn::BitCast(bytes, levels));
                    blendOver(m_space, Space::faded(ink, level), target + column * 4);
                }
                if (m_depth > 0) {
                    forEachWord(firstTile + left / 4, firstTile + (right + 2) / 4,
                                [&](int word, std::uint64_t bits) { surface.painted[word] |= bits; });
                }
            }
        }
    }

    void paintGroup(const Run& run) {
        const Group& group = m_frame.groups[run.index];
        const std::size_t depth = m_depth--;
        // It is kept until its parent, whose turn is next, has used it.
        if (group.isShape)
            return;
        const bool hasShape = group.blend == BlendMode::Factors;
        if (hasShape)
            prepare(depth + 1);
        Surface& inner = m_surfaces[depth];
        PerPixel<Pixel>* const tiles = inner.tiles.data();
        const auto source = [tiles, space = m_space, opacity = hn::Set(du, group.opacity)](std::uint32_t tile, int,
                                                                                           int i) {
            return Space::faded(space.load(&tiles[tile][i]), opacity);
        };
        Surface& outer = m_surfaces[m_depth];
        const bool shows = std::exchange(inner.isMasked, false) || !group.hasMask;
        outer.isMasked = outer.isMasked || group.masks.has_value();
        if (group.hasClip)
            paint<false>(run, source);
        for (std::uint32_t word = 0; word < inner.painted.size(); ++word) {
            const auto overlay = [&](std::uint64_t which) {
                return Overlay{which,
                               &tiles[word * 64],
                               &outer.tiles[word * 64],
                               hasShape ? &m_surfaces[depth + 1].tiles[word * 64] : nullptr,
                               m_frame.isLinear,
                               m_space.plane};
            };
            if (group.masks) {
                applyMask(*group.masks, overlay(outer.painted[word]));
            } else if (shows && group.blend != BlendMode::Normal) {
                const std::uint64_t painted = m_surfaces[depth + (hasShape ? 1 : 0)].painted[word];
                blend(group, overlay(painted));
                outer.painted[word] |= painted;
            } else if (shows && !group.hasClip) {
                paintSolid<false>({inner.painted[word], word}, source);
            }
            wipe(inner, word);
            if (hasShape)
                wipe(m_surfaces[depth + 1], word);
        }
    }

    HWY_INLINE void wipe(Surface& surface, std::uint32_t word) {
        const Colors nothing = Space::ofFloats(splat(Rgba{}));
        forEachTile(word, std::exchange(surface.painted[word], 0), [&](std::uint32_t tile) {
            overTile([&](int i) { m_space.store(nothing, &surface.tiles[tile][i]); });
        });
    }

    std::span<const Solid> solidsOf(const Run& run) const {
        return {m_band.solids.data() + run.solid, (&run)[1].solid - run.solid};
    }

    /// `source(tile, nth, i)` gives the colours, from pixel `i` on, of the nth tile of a solid or of some pieces.
    template <bool kIsOpaque>
    HWY_INLINE void paint(const Run& run, auto source) {
        for (const Solid& solid : solidsOf(run))
            paintSolid<kIsOpaque>(solid, source);
        if (const std::uint32_t end = (&run)[1].piece; run.piece < end)
            paintPieces(run.piece, end, source);
    }

    template <bool kIsOpaque>
    HWY_INLINE void paintSolid(const Solid solid, auto source) {
        Surface& surface = m_surfaces[m_depth];
        surface.painted[solid.word] |= solid.tiles;
        int nth = 0;
        forEachTile(solid.word, solid.tiles, [&, tiles = surface.tiles.data()](std::uint32_t tile) {
            overTile([&](int i) {
                if constexpr (kIsOpaque)
                    m_space.store(source(tile, nth, i), &tiles[tile][i]);
                else
                    blendOver(m_space, source(tile, nth, i), &tiles[tile][i]);
            });
            ++nth;
        });
    }

    HWY_INLINE void paintPieces(std::uint32_t first, std::uint32_t end, auto source) {
        const Piece* const pieces = m_band.pieces.data();
        const Mark mark = m_frame.marks[pieces[first].mark];
        PerPixel<float>* const windings = m_band.windings.data();
        PerPixel<Pixel>* const tiles = m_surfaces[m_depth].tiles.data();
        for (std::uint32_t piece = first; piece < end; ++piece) {
            const std::uint32_t tile = pieces[piece].tile;
            overTile([&](int i) {
                const Floats coverage = coverageOf(df, hn::Load(df, &windings[piece][i]), mark.rule);
                hn::Store(splat(0), df, &windings[piece][i]);
                blendOver(
                    m_space,
                    Space::covered(source(tile, static_cast<int>(piece - first), i), coverage, mark.isInverted()),
                    &tiles[tile][i]);
            });
        }
        for (std::uint32_t piece = first; m_depth > 0 && piece < end; ++piece)
            m_surfaces[m_depth].painted[pieces[piece].tile / 64] |= 1ull << pieces[piece].tile % 64;
    }

    /// Leaves finished pixels in the first plane.
    void encode() {
        PerPixel<Pixel>* const tiles = m_surfaces[0].tiles.data();
        m_band.forEachStrip(m_frame.damage, [&](int first, int count) {
            for (int tile = first; tile < first + count; ++tile)
                overTile(
                    [&](int i) { hn::Store(Space::pixelsOf(m_space.load(&tiles[tile][i])), du, &tiles[tile][i]); });
        });
    }

    /// A tile's pixels go column by column, so a strip is four interleaved rows.
    void store(int strip, BandTarget target) const {
        const auto* const in = reinterpret_cast<const Pixel*>(&m_surfaces[0].tiles[strip * m_band.stride()]);
        const int top = m_band.top + strip * 4;
        const PixelRect area = m_frame.damage.intersected({0, top, m_frame.area.right, top + 4});
        const auto out = [=, origin = m_band.top](int x, int y) {
            return target.data + (y - origin) * target.stride + (x - area.left);
        };
        int x = area.left;
        for (; area.height() == 4 && x + kLanes <= area.right; x += kLanes) {
            std::array<Words, 4> row;
            hn::LoadInterleaved4(du, in + x * 4, row[0], row[1], row[2], row[3]);
            unrolled<4, 1>([&](int y) { hn::StoreU(row[y], du, out(x, top + y)); });
        }
        for (; x < area.right; ++x) {
            for (int y = area.top; y < area.bottom; ++y)
                *out(x, y) = in[x * 4 + y - top];
        }
    }

    Band& m_band;
    const Frame& m_frame;
    std::vector<Surface>& m_surfaces;
    const Space m_space;
    std::size_t m_depth = 0;
};

void compositeBand(Band& band, CompositeState& state, BandTarget target) {
    inSpace(band.frame->isLinear, 16 * band.tileCount(),
            [&](auto space) { Compositor(band, state, space).run(target); });
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(compositeBand);

void composite(Band& band, CompositeState& state, BandTarget target) {
    HWY_DYNAMIC_DISPATCH(compositeBand)(band, state, target);
}

} // namespace burin::raster
#endif
