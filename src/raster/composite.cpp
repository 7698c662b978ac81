#include "raster/composite.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/composite.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

using Surface = CompositeState::Surface;

/// Each word's low byte, as a factor for all four of its bytes.
HWY_INLINE Shorts asFactor(Words v) { return hn::BitCast(du16, v | hn::ShiftLeft<16>(v)); }

HWY_INLINE void blendOver(Words source, Pixel* target) {
    const Shorts passed = asFactor(hn::ShiftRight<24>(hn::Not(source)));
    hn::Store(source + scaleBytes(hn::Load(du, target), passed), du, target);
}

HWY_INLINE void forEachTile(std::uint32_t word, std::uint64_t tiles, auto&& use) {
    for (; tiles; tiles &= tiles - 1)
        use(word * 64 + std::countr_zero(tiles));
}

class Compositor {
public:
    Compositor(Band& band, CompositeState& state)
        : m_band(band), m_frame(*band.frame), m_surfaces(state.surfaces) {}

    void run() {
        prepare(0);
        PerPixel<Pixel>* const tiles = m_surfaces[0].tiles.data();
        const Words background = hn::Set(du, m_frame.background);
        m_band.forEachStrip(m_frame.damage, [&](int first, int count) {
            for (int tile = first; tile < first + count; ++tile)
                overTile([&](int i) { hn::Store(background, du, &tiles[tile][i]); });
        });
        for (std::size_t r = m_band.runs.size() - 1; r-- > 0;) {
            const Run& run = m_band.runs[r];
            switch (run.kind) {
            case Run::Kind::Mark: paintMark(run); break;
            case Run::Kind::Leave: prepare(++m_depth); break;
            case Run::Kind::Enter: paintGroup(run); break;
            }
        }
        const TileRange range = m_band.tilesOf(m_frame.damage);
        for (int strip = range.top; strip <= range.bottom; ++strip)
            store(strip);
    }

private:
    void prepare(std::size_t depth) {
        m_surfaces.resize(std::max(m_surfaces.size(), depth + 1));
        m_surfaces[depth].tiles.resize(m_band.tileCount());
        m_surfaces[depth].painted.resize(m_band.tileCount() / 64);
    }

    HWY_INLINE void paintMark(const Run& run) {
        const Pixel color = m_frame.marks[run.index].color;
        const auto source = [pixels = hn::Set(du, color)](std::uint32_t, int) { return pixels; };
        if (color >> 24 == 255)
            paint<true>(run, source);
        else
            paint<false>(run, source);
    }

    void paintGroup(const Run& run) {
        const Group& group = m_frame.groups[run.index];
        Surface& inner = m_surfaces[m_depth--];
        PerPixel<Pixel>* const tiles = inner.tiles.data();
        const auto source = [tiles, opacity = hn::Set(du16, group.opacity)](std::uint32_t tile, int i) {
            return scaleBytes(hn::Load(du, &tiles[tile][i]), opacity);
        };
        if (group.hasClip)
            paint<false>(run, source);
        for (std::uint32_t word = 0; word < inner.painted.size(); ++word) {
            const std::uint64_t painted = std::exchange(inner.painted[word], 0);
            if (!group.hasClip)
                paintSolid<false>({painted, word}, source);
            forEachTile(word, painted, [&](std::uint32_t tile) {
                overTile([&](int i) { hn::Store(hn::Zero(du), du, &tiles[tile][i]); });
            });
        }
    }

    /// `source(tile, i)` gives the colours of a tile's pixels from `i` on.
    template <bool kIsOpaque>
    HWY_INLINE void paint(const Run& run, auto source) {
        const Run& end = (&run)[1];
        for (const Solid& solid : std::span(m_band.solids.data() + run.solid, end.solid - run.solid))
            paintSolid<kIsOpaque>(solid, source);
        if (run.piece == end.piece)
            return;

        const Piece* const pieces = m_band.pieces.data();
        const FillRule rule = m_frame.marks[pieces[run.piece].mark].rule;
        PerPixel<float>* const windings = m_band.windings.data();
        PerPixel<Pixel>* const tiles = m_surfaces[m_depth].tiles.data();
        for (std::uint32_t piece = run.piece, endPiece = end.piece; piece < endPiece; ++piece) {
            const std::uint32_t tile = pieces[piece].tile;
            overTile([&](int i) {
                const Floats coverage = coverageOf(df, hn::Load(df, &windings[piece][i]), rule);
                hn::Store(splat(0), df, &windings[piece][i]);
                const Words level = hn::BitCast(du, nearest(df, coverage * splat(255)));
                blendOver(scaleBytes(source(tile, i), asFactor(level)), &tiles[tile][i]);
            });
        }
        for (std::uint32_t piece = run.piece; m_depth > 0 && piece < end.piece; ++piece)
            m_surfaces[m_depth].painted[pieces[piece].tile / 64] |= 1ull << pieces[piece].tile % 64;
    }

    template <bool kIsOpaque>
    HWY_INLINE void paintSolid(const Solid solid, auto source) {
        Surface& surface = m_surfaces[m_depth];
        surface.painted[solid.word] |= solid.tiles;
        forEachTile(solid.word, solid.tiles, [&, tiles = surface.tiles.data()](std::uint32_t tile) {
            overTile([&](int i) {
                if constexpr (kIsOpaque)
                    hn::Store(source(tile, i), du, &tiles[tile][i]);
                else
                    blendOver(source(tile, i), &tiles[tile][i]);
            });
        });
    }

    /// A tile's pixels go column by column, so a strip is four interleaved rows.
    void store(int strip) const {
        const auto* const in = reinterpret_cast<const Pixel*>(&m_surfaces[0].tiles[strip * m_band.stride()]);
        const int top = m_band.top + strip * 4;
        const PixelView target = m_frame.target;
        const PixelRect area = m_frame.damage.intersected({0, top, target.width, top + 4});
        int x = area.left;
        for (; area.height() == 4 && x + kLanes <= area.right; x += kLanes) {
            std::array<Words, 4> row;
            hn::LoadInterleaved4(du, in + x * 4, row[0], row[1], row[2], row[3]);
            unrolled<4, 1>([&](int y) { hn::StoreU(row[y], du, target.row(top + y) + x); });
        }
        for (; x < area.right; ++x) {
            for (int y = area.top; y < area.bottom; ++y)
                target.row(y)[x] = in[x * 4 + y - top];
        }
    }

    Band& m_band;
    const Frame& m_frame;
    std::vector<Surface>& m_surfaces;
    std::size_t m_depth = 0;
};

void compositeBand(Band& band, CompositeState& state) { Compositor(band, state).run(); }

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(compositeBand);

void composite(Band& band, CompositeState& state) { HWY_DYNAMIC_DISPATCH(compositeBand)(band, state); }

} // namespace burin::raster
#endif
