#include "raster/cover.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/cover.cpp"
#include <hwy/foreach_target.h>

#include "raster/simd-inl.h"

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
        : m_band(band), m_frame(*band.frame), m_state(state), m_words(band.stride() / 64), m_stride(band.stride()),
          m_cells(state.cells.data()), m_touched(state.touched.data()), m_open(state.hiding.open.data()),
          m_light(state.hiding.light.data()), m_opaque(state.hiding.opaque.data()) {}

    void run() {
        for (const Bins& bins : m_frame.bins) {
            const Bins::Bin& bin = bins[m_band.top / kBandHeight];
            for (const Part& part : bin.parts)
                add(part, bin);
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
        for (const Edge& edge : std::span(bin.edges).subspan(part.first, part.end - part.first))
            accumulate(edge);
        for (int strip = part.top; strip <= part.bottom; ++strip)
            sweep(strip * m_stride + part.left, strip * m_stride + part.right);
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
        m_band.runs.push_back({kind, index, m_pieceCount, m_linkCount, m_solidCount});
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

    void moveTo(std::uint32_t group) {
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

    /// Adds an edge's signed area to the tiles that it crosses, and links it to them.
    HWY_INLINE void accumulate(const Edge& source) {
        // The bias rounds x to a multiple of the grain, which makes the differences below exact.
        constexpr float kBias = 1024;
        constexpr float kGrain = 1.f / 8192;
        constexpr float kMargin = 1.f / 512;
        const Edge e = source;
        Link* link = kExact ? m_band.links.reserve(m_linkCount + m_stride + 2 * kStrips) + m_linkCount : nullptr;
        PerPixel<float>* const windings = m_band.windings.data();
        std::uint32_t pieceCount = m_pieceCount;

        const float xMin = std::min(e.x0, e.x1);
        const float xMax = std::max(e.x0, e.x1);
        const int origin = static_cast<int>(xMin);
        const float shift = kBias - static_cast<float>(origin);
        const Floats one = splat(1);
        const Floats y0 = splat(e.y0);
        const Floats y1 = splat(e.y1);
        const Floats startA = splat(e.x0 + shift);
        const Floats startB = splat((e.dxdy == 0 ? e.x1 : e.x0) + shift);
        const int lastStrip = (static_cast<int>(std::ceil(e.y1)) - 1) >> 2;
        float x = e.x0;
        for (int strip = static_cast<int>(e.y0) >> 2; strip <= lastStrip; ++strip) {
            const auto bottom = static_cast<float>(strip * 4 + 4);
            const float crossing = std::min(std::max(e.x0 + (bottom - e.y0) * e.dxdy, xMin), xMax);
            const float xNext = hn::GetLane(
                hn::IfThenElse(hn::Set(d4, bottom) < hn::Set(d4, e.y1), hn::Set(d4, crossing), hn::Set(d4, e.x1)));
            const int left = static_cast<int>(std::min(x, xNext)) >> 2;
            const int last = strip * m_stride + (static_cast<int>(std::max(x, xNext)) >> 2);
            x = xNext;

            // For each row: the edge's height and width, and how far it starts from each pixel's right side.
            const Floats y = rows() + splat(bottom - 4);
            const Floats ya = hn::Min(hn::Max(y, y0), y1);
            const Floats yb = hn::Max(hn::Min(y + one, y1), ya);
            const Floats height = (yb - ya) * splat(e.sign());
            const Floats xa = (ya - y0) * splat(e.dxdy) + startA;
            const Floats xb = (yb - y0) * splat(e.dxdy) + startB;
            const Floats width = hn::Abs(xa - xb) + splat(kGrain);
            const Floats scale = height / width;
            const auto inRows = hn::And(y0<y + one, y1> y);
            Floats far = splat(kBias + 1) - hn::Min(xa, xb) + splat(left * 4 - origin);

            for (int tile = strip * m_stride + left; tile <= last; ++tile, far += splat(4)) {
                m_touched[tile >> 6] |= 1ull << (tile & 63);
                if (!(m_open[tile >> 6] >> (tile & 63) & 1))
                    continue;
                Cell& cell = m_cells[tile];
                const std::uint32_t isNew = cell.piece == 0;
                const std::uint32_t piece = cell.piece | (pieceCount & -isNew);
                pieceCount += isNew;
                cell.piece = piece;
                PixelMask touches = 0;
                overTile([&](int i) {
                    const Floats u1 = far + columns(i);
                    const Floats u0 = u1 - width;
                    const Floats c0 = clamp01(u0);
                    const Floats c1 = clamp01(u1);
                    const Floats area = (c1 - c0) * (c1 + c0) * splat(0.5f) + (hn::Max(u1, one) - hn::Max(u0, one));
                    hn::Store(area * scale + hn::Load(df, &windings[piece][i]), df, &windings[piece][i]);
                    touches |= toPixels(hn::And(inRows, hn::And(u1 > splat(0), u0 < splat(1 + kMargin))), i);
                });
                if constexpr (kExact) {
                    // One chain cannot cross itself: it leaves two consecutive windings.
                    cell.earlierChains = cell.chain == e.chain ? cell.earlierChains : cell.anyChain;
                    cell.tangled |= cell.earlierChains & touches;
                    cell.anyChain |= touches;
                    cell.chain = e.chain;
                    *link++ = {&source, piece, touches};
                }
            }
            float* const carry = m_cells[last].carry.data();
            hn::Store(hn::Load(d4, carry) + firstFour(height), d4, carry);
        }
        m_pieceCount = pieceCount;
        if constexpr (kExact)
            m_linkCount = static_cast<std::uint32_t>(link - m_band.links.data());
    }

    static HWY_INLINE hn::Vec<decltype(d4)> firstFour(Floats v) {
        PerPixel<float> lanes;
        hn::Store(v, df, lanes.data());
        return hn::Load(d4, lanes.data());
    }

    /// Walks a strip's touched tiles from left to right, completing their windings.
    HWY_INLINE void sweep(int first, int last) {
        Floats backdrop = splat(0);
        int next = last;
        for (int word = first >> 6; word <= last >> 6; ++word) {
            for (std::uint64_t bits = std::exchange(m_touched[word], 0); bits; bits &= bits - 1) {
                const int tile = word * 64 + std::countr_zero(bits);
                if (tile > next &&
                    ((nearest(hn::GetLane(backdrop)) & insideBits(m_mark.rule)) == 0) == m_mark.isInverted())
                    coverSpan(next, tile - 1);
                Cell& cell = m_cells[tile];
                if (cell.piece)
                    coverPiece(tile, cell.piece, cell.tangled, backdrop);
                backdrop += hn::LoadDup128(df, cell.carry.data());
                cell = {};
                next = tile + 1;
            }
        }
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
        Piece piece{static_cast<std::uint32_t>(tile), m_markIndex};
        if constexpr (kExact) {
            const float strength = m_mark.isClip() ? 255 : static_cast<float>(m_mark.alpha());
            const PixelMask visible = ~m_opaque[tile] & allIf(m_light[tile] * strength > 255 * kFaint);
            piece.tangled = crossed & visible & allIf(!m_mark.isSimple);
            piece.partial = (some & ~full & visible) | piece.tangled;
            piece.uniform =
                (m_mark.role == Mark::Role::Clip ? ~some : full) & ~piece.tangled & visible & allIf(m_group != 0);
            m_band.conflicts[tile] |= static_cast<PixelMask>(piece.partial & m_state.partial[tile]);
            m_state.partial[tile] |= piece.partial;
            m_state.hasPartial[tile >> 6] |= std::uint64_t{piece.partial != 0} << (tile & 63);
        }
        m_opaque[tile] |= without(full & allIf(m_leastAlpha == 255), piece.tangled);
        m_open[tile >> 6] &= ~(std::uint64_t{m_opaque[tile] == kAllPixels} << (tile & 63));
        m_band.pieces[index] = piece;
    }

    Band& m_band;
    const Frame& m_frame;
    CoverState& m_state;
    const int m_words;
    const int m_stride;
    Cell* const m_cells;
    std::uint64_t* const m_touched;
    std::uint64_t* const m_open;
    float* const m_light;
    PixelMask* const m_opaque;

    Mark m_mark;
    int m_leastAlpha = 0;
    std::uint32_t m_markIndex = 0;
    std::uint32_t m_group = 0;
    std::uint32_t m_pieceCount = 1;
    std::uint32_t m_linkCount = 0;
    std::uint32_t m_solidCount = 0;
};

void coverBand(Band& band, CoverState& state) {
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
