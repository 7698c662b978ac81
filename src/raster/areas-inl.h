// The signed area that edges leave in the tiles that they cross.
//
// Edges, strips and tiles come in numbers that no processor can guess. So each step is one flat loop over a list
// that the step before has written, which is far quicker than three loops within each other.

#if defined(BURIN_RASTER_AREAS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURIN_RASTER_AREAS_INL_H
#undef BURIN_RASTER_AREAS_INL_H
#else
#define BURIN_RASTER_AREAS_INL_H
#endif

#include "raster/cover.h"
#include "raster/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burin::raster::HWY_NAMESPACE {

/// Writes `entry(bit)` for each of `bits`, and returns the end. It may write a few more beyond that.
template <class T>
HWY_INLINE T* listBits(std::uint64_t bits, T* list, auto entry) {
    T* const end = list + std::popcount(bits);
    do {
        unrolled<4, 1>([&](int i) {
            list[i] = entry(static_cast<std::uint32_t>(std::countr_zero(bits)));
            bits &= bits - 1;
        });
        list += 4;
    } while (bits);
    return end;
}

template <bool kExact>
class AreaAdder {
public:
    AreaAdder(Band& band, CoverState& state)
        : m_band(band), m_cells(state.cells.data()), m_touched(state.touched.data()),
          m_open(state.hiding.open.data()), m_visits(state.visits.reserve(kBatch * (band.stride() + 2 * kStrips))) {
    }

    /// Gives each open tile that they cross a piece, from `pieceCount` on, and links them to it.
    HWY_INLINE void add(std::span<const Edge> edges, std::uint32_t& pieceCount, std::uint32_t& linkCount) {
        for (std::size_t first = 0; first < edges.size(); first += kBatch) {
            const std::span crossings = cross(edges.subspan(first, std::min(kBatch, edges.size() - first)));
            accumulate(visit(crossings), pieceCount, linkCount);
        }
    }

private:
    using Cell = CoverState::Cell;
    using Visit = CoverState::Visit;

    static constexpr std::size_t kBatch = 32;
    static constexpr std::size_t kMostRows = kBatch * kBandHeight;

    template <class T>
    struct alignas(64) Rows : std::array<T, kMostRows + 16> {}; // The rest keeps them apart in the cache.

    /// Returns where the four rows of each edge in each of its strips begin.
    HWY_NOINLINE HWY_FLATTEN std::span<const std::uint32_t> cross(std::span<const Edge> edges) {
        // The bias rounds x to a multiple of the grain, which makes the differences below exact.
        constexpr float kBias = 1024;
        constexpr float kGrain = 1.f / 8192;
        constexpr hn::Full128<std::uint32_t> four;
        const Floats lanes = hn::Iota(df, 0);
        std::uint32_t* crossing = m_crossings.data();
        std::uint32_t row = 0;
        for (const Edge& e : edges) {
            const Floats x0 = splat(e.x0);
            const Floats x1 = splat(e.x1);
            const Floats y0 = splat(e.y0);
            const Floats y1 = splat(e.y1);
            const Floats slope = splat(e.dxdy);
            const Floats xMin = hn::Min(x0, x1);
            const Floats xMax = hn::Max(x0, x1);
            const Floats origin = hn::Floor(xMin);
            const Floats shift = splat(kBias) - origin;
            const Floats startA = x0 + shift;
            const Floats startB = hn::IfThenElse(slope == splat(0), x1, x0) + shift;
            const int firstStrip = static_cast<int>(e.y0) >> 2;
            const int strips = (static_cast<int>(std::ceil(e.y1)) + 3) / 4 - firstStrip;
            Floats y = splat(4 * firstStrip) + lanes;
            int left = strips;
            do {
                const Floats top = y - rows();
                const Floats bottom = top + splat(4);
                const auto xAt = [&](Floats at) { return hn::Min(hn::Max(x0 + (at - y0) * slope, xMin), xMax); };
                const Floats entry = hn::IfThenElse(top > y0, xAt(top), x0);
                const Floats exit = hn::IfThenElse(bottom < y1, xAt(bottom), x1);
                const Floats quarter = splat(0.25f);
                const Floats firstColumn = hn::Floor(hn::Min(entry, exit) * quarter);
                const Floats stripStart = top * splat(m_band.stride() / 4);
                hn::Store(nearest(df, stripStart + firstColumn), di, &m_firstTiles[row]);
                hn::Store(nearest(df, stripStart + hn::Floor(hn::Max(entry, exit) * quarter)), di,
                          &m_lastTiles[row]);

                const Floats ya = hn::Min(hn::Max(y, y0), y1);
                const Floats yb = hn::Max(hn::Min(y + splat(1), y1), ya);
                const Floats height = hn::Xor(yb - ya, hn::BitCast(df, hn::Set(du, e.chain << 31)));
                const Floats xa = (ya - y0) * slope + startA;
                const Floats xb = (yb - y0) * slope + startB;
                const Floats width = hn::Abs(xa - xb) + splat(kGrain);
                Floats reach = splat(kBias + 1) - hn::Min(xa, xb) + (firstColumn * splat(4) - origin);
                if constexpr (kExact) {
                    reach = hn::IfThenElse(hn::And(y + splat(1) > y0, y1 > y), reach, splat(-1e9f));
                    m_edges[row / kLanes] = &e;
                }
                hn::Store(reach, df, &m_reaches[row]);
                hn::Store(width, df, &m_widths[row]);
                hn::Store(height, df, &m_heights[row]);
                hn::Store(height / width, df, &m_scales[row]);

                hn::StoreU(hn::Set(four, row) + hn::ShiftLeft<2>(hn::Iota(four, 0)), four, crossing);
                crossing += std::min(left, kLanes / 4);
                row += kLanes;
                y += splat(kLanes);
                left -= kLanes / 4;
            } while (left > 0);
        }
        return {m_crossings.data(), crossing};
    }

    /// Marks the tiles that are crossed, and returns those that are open.
    HWY_NOINLINE HWY_FLATTEN std::span<const Visit> visit(std::span<const std::uint32_t> crossings) {
        Visit* end = m_visits;
        for (const std::uint32_t row : crossings) {
            const int first = m_firstTiles[row];
            const int last = m_lastTiles[row];
            float* const carry = m_cells[last].carry.data();
            hn::Store(hn::Load(d4, carry) + hn::Load(d4, &m_heights[row]), d4, carry);
            const auto inWord = [&](int word, std::uint64_t tiles) {
                m_touched[word] |= tiles;
                const Visit base = Visit{row} << 32 | static_cast<std::uint32_t>(word * 64);
                end = listBits(tiles & m_open[word], end, [&](std::uint32_t bit) { return base + bit; });
            };
            if ((first ^ last) < 64) [[likely]]
                inWord(first >> 6, (2ull << (last & 63)) - (1ull << (first & 63)));
            else
                forEachWord(first, last, inWord);
        }
        return {m_visits, end};
    }

    HWY_NOINLINE HWY_FLATTEN void accumulate(std::span<const Visit> visits, std::uint32_t& pieces,
                                             std::uint32_t& links) {
        constexpr float kMargin = 1.f / 512;
        Link* link = kExact ? m_band.links.reserve(links + visits.size()) + links : nullptr;
        PerPixel<float>* const windings = m_band.windings.data();
        Cell* const cells = m_cells;
        std::uint32_t pieceCount = pieces;
        const Floats one = splat(1);
        for (const Visit each : visits) {
            const auto tile = static_cast<std::int32_t>(each);
            const auto row = static_cast<std::uint32_t>(each >> 32);
            Cell& cell = cells[tile];
            const std::uint32_t isNew = cell.piece == 0;
            const std::uint32_t piece = cell.piece | (pieceCount & -isNew);
            pieceCount += isNew;
            cell.piece = piece;

            const Floats reach = hn::LoadDup128(df, &m_reaches[row]) +
                                 hn::ConvertTo(df, hn::Set(di, 4 * (tile - m_firstTiles[row])));
            const Floats width = hn::LoadDup128(df, &m_widths[row]);
            const Floats scale = hn::LoadDup128(df, &m_scales[row]);
            PixelMask touches = 0;
            overTile([&](int i) {
                const Floats u1 = reach + columns(i);
                const Floats u0 = u1 - width;
                const Floats c0 = clamp01(u0);
                const Floats c1 = clamp01(u1);
                const Floats area = (c1 - c0) * (c1 + c0) * splat(0.5f) + (hn::Max(u1, one) - hn::Max(u0, one));
                hn::Store(area * scale + hn::Load(df, &windings[piece][i]), df, &windings[piece][i]);
                if constexpr (kExact)
                    touches |= toPixels(hn::And(u1 > splat(0), u0 < splat(1 + kMargin)), i);
            });
            if constexpr (kExact) {
                // One chain cannot cross itself: it leaves two consecutive windings.
                const Edge* const edge = m_edges[row / kLanes];
                cell.earlierChains |= static_cast<PixelMask>(cell.anyChain & -int{cell.chain != edge->chain});
                cell.tangled |= cell.earlierChains & touches;
                cell.anyChain |= touches;
                cell.chain = edge->chain;
                *link++ = {edge, piece, touches};
            }
        }
        pieces = pieceCount;
        links += kExact ? static_cast<std::uint32_t>(visits.size()) : 0;
    }

    Band& m_band;
    Cell* const m_cells;
    std::uint64_t* const m_touched;
    const std::uint64_t* const m_open;
    Visit* const m_visits;

    // Of an edge in each row that it may cross.
    Rows<float> m_heights; ///< Negative where it rises.
    Rows<float> m_widths;
    Rows<float> m_scales;            ///< The one over the other.
    Rows<float> m_reaches;           ///< From its left end to the right side of the first pixel of the first tile.
    Rows<std::int32_t> m_firstTiles; ///< That it crosses in the row's strip.
    Rows<std::int32_t> m_lastTiles;
    std::array<const Edge*, kMostRows / kLanes> m_edges;
    std::array<std::uint32_t, kBatch * kStrips + 4> m_crossings;
};

} // namespace burin::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
