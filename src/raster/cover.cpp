#include "raster/cover.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/cover.cpp"
#include <hwy/foreach_target.h>

#include "raster/areas-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {
namespace {

constexpr float kDark = 1.f / 1024;   ///< Less light than this closes a tile.
constexpr float kFaint = 1.f / 512;   ///< A smaller contribution is not worth resolving.
constexpr float kSliver = 1.f / 1024; ///< Less area does not make a pixel partial.

PixelMask allIf(bool condition) { return static_cast<PixelMask>(-int{condition}); }
PixelMask without(PixelMask pixels, PixelMask others) { return static_cast<PixelMask>(pixels & ~others); }

template <class T>
void push(std::vector<T>& stack, const T* values, int count) {
    stack.insert(stack.end(), values, values + count);
}

template <bool kExact>
class Coverer {
public:
    Coverer(Band& band, CoverState& state)
        : m_band(band), m_frame(*band.frame), m_state(state), m_words(band.stride() / 64),
          m_cells(state.cells.data()), m_touched(state.touched.data()), m_open(state.hiding.open.data()),
          m_light(state.hiding.light.data()), m_opaque(state.hiding.opaque.data()), m_areas(band, state) {}

    void run() {
        const std::span<const BinnedPart> parts = m_band.parts;
        for (const BinnedPart& each : parts) {
            hwy::Prefetch(&m_frame.marks[std::min(&each + 2, &parts.back())->mark]);
            add(*each.part, *each.bin);
        }
        moveTo(0);
        beginRun(Run::Kind::Leave, 0);
    }

private:
    using Cell = CoverState::Cell;

    void add(const Part& part, const Bins::Bin& bin) {
        if (isHidden(part))
            return;
        m_mark = m_frame.marks[part.mark];
        m_markIndex = part.mark;
        if (m_mark.group != m_group) {
            if (!canReach(m_mark.isClip() ? m_frame.groups[m_mark.group].parent : m_mark.group))
                return;
            moveTo(m_mark.group);
        }
        if (!m_mark.isClip())
            beginRun(Run::Kind::Mark, part.mark);
        if (part.isStamped) {
            m_band.runs.back().imprints = std::span(bin.imprints).subspan(part.first, part.end - part.first);
            return;
        }
        m_leastAlpha = m_mark.leastAlpha();
        const std::size_t width = part.right + 1 - part.left;
        m_band.pieces.reserve(m_pieceCount + width * kStrips);
        m_band.windings.reserve(m_pieceCount + width * kStrips);
        m_band.solids.reserve(m_solidCount + width * kStrips);
        m_areas.add(std::span(bin.edges).subspan(part.first, part.end - part.first), m_pieceCount, m_linkCount);
        sweep(part);
        if (m_mark.isClip())
            closeOutsideClip();
    }

    /// Within a group less is open than outside it, so this is only known for the marks of the current one.
    bool isHidden(const Part& part) const {
        if (m_group != 0 && m_frame.marks[part.mark].group != m_group)
            return false;
        for (int word = part.left >> 6; word <= part.right >> 6; ++word) {
            const std::uint64_t bits = bitsBetween(word, part.left, part.right);
            for (int strip = part.top; strip <= part.bottom; ++strip) {
                if (m_open[strip * m_words + word] & bits)
                    return false;
            }
        }
        return true;
    }

    void beginRun(Run::Kind kind, std::uint32_t index) {
        m_band.runs.emplace_back(kind, index, m_pieceCount, m_linkCount, m_solidCount);
    }

    // Groups.

    bool isWithin(std::uint32_t inner, std::uint32_t outer) const {
        while (m_frame.groups[inner].depth > m_frame.groups[outer].depth)
            inner = m_frame.groups[inner].parent;
        return inner == outer;
    }

    /// A clipped group is entered by its clip. Where that is absent from the band, nothing in the group shows.
    bool canReach(std::uint32_t group) const {
        for (; !isWithin(m_group, group); group = m_frame.groups[group].parent) {
            if (m_frame.groups[group].hasClip)
                return false;
        }
        return true;
    }

    HWY_NOINLINE void moveTo(std::uint32_t group) {
        while (!isWithin(group, m_group))
            leave();
        if (group != m_group) {
            moveTo(m_frame.groups[group].parent);
            enter(group);
        }
    }

    void enter(std::uint32_t group) {
        beginRun(Run::Kind::Enter, group);
        m_group = group;
        CoverState::Hiding& saved = m_state.saved;
        const std::size_t outer = saved.open.size();
        push(saved.open, m_open, kStrips * m_words);
        std::fill_n(m_open, kStrips * m_words, 0);
        m_band.forEachStrip(m_frame.groups[group].bounds, [&](int tile, int count) {
            forEachWord(tile, tile + count - 1,
                        [&](int word, std::uint64_t bits) { m_open[word] = saved.open[outer + word] & bits; });
            push(saved.light, m_light + tile, count);
            push(saved.opaque, m_opaque + tile, count);
        });
    }

    void leave() {
        beginRun(Run::Kind::Leave, m_group);
        const Group& group = m_frame.groups[m_group];
        CoverState::Hiding& saved = m_state.saved;
        std::size_t first = saved.light.size();
        m_band.forEachStrip(group.bounds, [&](int, int count) { first -= count; });
        m_band.forEachStrip(group.bounds, [&, next = first](int tile, int count) mutable {
            std::copy_n(&saved.light[next], count, m_light + tile);
            std::copy_n(&saved.opaque[next], count, m_opaque + tile);
            next += count;
        });
        saved.light.resize(first);
        saved.opaque.resize(first);
        const std::size_t firstWord = saved.open.size() - kStrips * m_words;
        std::copy_n(&saved.open[firstWord], kStrips * m_words, m_open);
        saved.open.resize(firstWord);
        m_group = group.parent;
    }

    void closeOutsideClip() {
        const Run& run = m_band.runs.back();
        std::fill_n(m_open, kStrips * m_words, 0);
        for (std::uint32_t solid = run.solid; solid < m_solidCount; ++solid)
            m_open[m_band.solids[solid].word] |= m_band.solids[solid].tiles;
        for (std::uint32_t piece = run.piece; piece < m_pieceCount; ++piece)
            m_open[m_band.pieces[piece].tile / 64] |= 1ull << m_band.pieces[piece].tile % 64;
    }

    // Areas.

    /// Walks the touched tiles of each strip from left to right, completing their windings. Like the adding of
    /// areas, it works in flat loops.
    HWY_NOINLINE HWY_FLATTEN void sweep(const Part& part) {
        std::uint32_t* const tiles = m_state.tiles.data();
        std::uint32_t* end = tiles;
        const auto list = [&](int word) {
            end = listBits(std::exchange(m_touched[word], 0), end,
                           [&](std::uint32_t bit) { return word * 64 + bit; });
        };
        for (int strip = part.top; strip <= part.bottom; ++strip) {
            list(strip * m_words + (part.left >> 6));
            for (int word = (part.left >> 6) + 1; word <= part.right >> 6; ++word)
                list(strip * m_words + word);
        }

        CoverState::Span* const spans = m_state.spans.data();
        CoverState::Span* span = spans;
        CoverState::Crossed* const pieces = m_state.crossed.data();
        CoverState::Crossed* piece = pieces;
        const std::int8_t inside = insideBits(m_mark.rule);
        const bool isInverted = m_mark.isInverted();
        const int strideBits = m_band.strideBits;
        auto backdrop = hn::Zero(d4);
        std::uint32_t before = ~0u;
        for (const std::uint32_t tile : std::span(tiles, end)) {
            const bool goesOn = (tile ^ before) >> strideBits == 0;
            backdrop = hn::And(backdrop, hn::BitCast(d4, hn::Set(hn::Full128<std::int32_t>(), -int{goesOn})));
            *span = {before + 1, tile - 1};
            span += int{goesOn} & int{tile > before + 1} &
                    int{((nearest(hn::GetLane(backdrop)) & inside) == 0) == isInverted};
            Cell& cell = m_cells[tile];
            hn::Store(backdrop, d4, piece->backdrop.data());
            piece->tile = tile;
            piece->index = cell.piece;
            piece->tangled = cell.tangled;
            piece += cell.piece != 0;
            backdrop += hn::Load(d4, cell.carry.data());
            cell = {};
            before = tile;
        }
        for (const CoverState::Crossed& each : std::span(pieces, piece))
            coverPiece(static_cast<int>(each.tile), each.index, each.tangled,
                       hn::LoadDup128(df, each.backdrop.data()));
        for (const auto [first, last] : std::span(spans, span))
            coverSpan(static_cast<int>(first), static_cast<int>(last));
    }

    HWY_INLINE void coverSpan(int first, int last) {
        for (int word = first >> 6; word <= last >> 6; ++word) {
            std::uint64_t tiles = m_open[word] & bitsBetween(word, first, last);
            if (kExact && m_group != 0 && !m_mark.isClip())
                tiles = withoutPartialTiles(word, tiles);
            if (!tiles)
                continue;
            m_band.solids[m_solidCount++] = {tiles, static_cast<std::uint32_t>(word)};
            m_open[word] &=
                ~(m_leastAlpha == 255 ? tiles : dim(word, tiles, static_cast<float>(255 - m_leastAlpha) / 255));
        }
    }

    /// Returns the tiles that have gone dark.
    HWY_INLINE std::uint64_t dim(int word, std::uint64_t tiles, float passed) {
        std::uint64_t dark = 0;
        const int end = 64 - std::countl_zero(tiles);
        for (int bit = std::countr_zero(tiles) & -kLanes; bit < end; bit += kLanes) {
            float* const light = m_light + word * 64 + bit;
            const Floats dimmed =
                hn::LoadU(df, light) * hn::IfThenElse(toMask(df, tiles >> bit), splat(passed), splat(1));
            hn::StoreU(dimmed, df, light);
            dark |= toBits(df, dimmed < splat(kDark)) << bit;
        }
        return dark & tiles;
    }

    /// A group's effect on a partly covered pixel depends on all its marks, so there even a solid needs a piece.
    HWY_NOINLINE std::uint64_t withoutPartialTiles(int word, std::uint64_t tiles) {
        const std::uint64_t partial = tiles & m_state.hasPartial[word];
        for (std::uint64_t bits = partial; bits; bits &= bits - 1)
            coverPiece(word * 64 + std::countr_zero(bits), m_pieceCount++, 0, splat(1));
        return tiles & ~partial;
    }

    HWY_INLINE void coverPiece(int tile, std::uint32_t index, PixelMask crossed, Floats backdrop) {
        float* const winding = m_band.windings[index].data();
        PixelMask some = 0;
        PixelMask full = 0;
        overTile([&](int i) {
            const Floats mean = backdrop + hn::Load(df, winding + i);
            const Floats coverage = coverageOf(df, mean, m_mark.rule);
            hn::Store(mean, df, winding + i);
            some |= toPixels(coverage > splat(kSliver), i);
            full |= toPixels(coverage > splat(1 - kSliver), i);
        });
        // Field by field: a copy of what has only just been written in parts stalls the processor.
        Piece& piece = m_band.pieces[index];
        piece.tile = static_cast<std::uint32_t>(tile);
        piece.mark = m_markIndex;
        PixelMask tangled = 0;
        if constexpr (kExact) {
            const float strength = m_mark.isClip() ? 255 : static_cast<float>(m_mark.alpha());
            const PixelMask visible = ~m_opaque[tile] & allIf(m_light[tile] * strength > 255 * kFaint);
            tangled = crossed & visible & allIf(!m_mark.isSimple);
            const PixelMask partial = (some & ~full & visible) | tangled;
            piece.tangled = tangled;
            piece.partial = partial;
            piece.uniform =
                (m_mark.role == Mark::Role::Clip ? ~some : full) & ~tangled & visible & allIf(m_group != 0);
            m_band.conflicts[tile] |= static_cast<PixelMask>(partial & m_state.partial[tile]);
            m_state.partial[tile] |= partial;
            m_state.hasPartial[tile >> 6] |= std::uint64_t{partial != 0} << (tile & 63);
        }
        const PixelMask opaque = m_opaque[tile] | without(full & allIf(m_leastAlpha == 255), tangled);
        m_opaque[tile] = opaque;
        m_open[tile >> 6] &= ~(std::uint64_t{opaque == kAllPixels} << (tile & 63));
    }

    Band& m_band;
    const Frame& m_frame;
    CoverState& m_state;
    const int m_words;
    Cell* const m_cells;
    std::uint64_t* const m_touched;
    std::uint64_t* const m_open;
    float* const m_light;
    PixelMask* const m_opaque;
    AreaAdder<kExact> m_areas;

    Mark m_mark;
    int m_leastAlpha = 0;
    std::uint32_t m_markIndex = 0;
    std::uint32_t m_group = 0;
    std::uint32_t m_pieceCount = 1;
    std::uint32_t m_linkCount = 0;
    std::uint32_t m_solidCount = 0;
};

HWY_FLATTEN void coverBand(Band& band, CoverState& state) {
    if (band.frame->isExact)
        Coverer<true>(band, state).run();
    else
        Coverer<false>(band, state).run();
}

} // namespace
} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burin::raster {

HWY_EXPORT(coverBand);

void cover(Band& band, CoverState& state) {
    const int tiles = band.tileCount();
    state.cells.resize(tiles);
    state.tiles.reserve(tiles + 4);
    state.spans.reserve(tiles + 1);
    state.crossed.reserve(tiles + 1);
    state.touched.resize(tiles / 64);
    state.partial.assign(tiles, 0);
    state.hasPartial.assign(tiles / 64, 0);
    state.hiding.light.assign(tiles, 1);
    state.hiding.opaque.assign(tiles, 0);
    state.hiding.open.assign(tiles / 64, 0);
    band.forEachStrip(band.frame->damage, [&](int first, int count) {
        forEachWord(first, first + count - 1,
                    [&](int word, std::uint64_t bits) { state.hiding.open[word] = bits; });
    });
    band.conflicts.assign(tiles, 0);
    band.runs.clear();
    HWY_DYNAMIC_DISPATCH(coverBand)(band, state);
}

} // namespace burin::raster
#endif
