#include "raster/bins.h"
#include <bit>
#include <cstring>

namespace burin::raster {
namespace {

int bandOf(double y) { return static_cast<int>(y) / kBandHeight; }

/// The v at `u` on the line through (u0, v0) and (u1, v1). Working from the nearer end keeps it precise where
/// the other is very far away.
double interpolate(double u, double u0, double v0, double u1, double v1) {
    const double slope = (v1 - v0) / (u1 - u0);
    const double v = std::abs(u - u0) < std::abs(u - u1) ? v0 + (u - u0) * slope : v1 + (u - u1) * slope;
    return std::isfinite(v) ? std::clamp(v, std::min(v0, v1), std::max(v0, v1)) : v0;
}

using Floats2 = float __attribute__((vector_size(8)));
using Floats4 = float __attribute__((vector_size(16)));

/// An end of an edge, as the bits of its x and y, so that two can be swapped without a branch.
using End = std::uint64_t;

End endAt(Point point, int band) {
    return std::bit_cast<End>(
        Floats2{static_cast<float>(point.x), static_cast<float>(point.y - band * kBandHeight)});
}

/// Its slope is left to endPart().
[[gnu::always_inline]] inline void addTo(std::vector<Edge>& edges, End top, End bottom, std::uint32_t chain) {
    Edge& edge = edges.emplace_back();
    std::memcpy(&edge.x0, &top, sizeof top);
    std::memcpy(&edge.x1, &bottom, sizeof bottom);
    edge.chain = chain;
}

} // namespace

void Bins::reset(const PixelRect& frame, const PixelRect& damage) {
    m_frame = Rect::of(frame);
    m_firstBand = bandOf(damage.top);
    m_lastBand = bandOf(damage.bottom - 1);
    m_bins.resize(std::max<std::size_t>(m_bins.size(), m_lastBand + 1 - m_firstBand));
    for (int band = m_firstBand; band <= m_lastBand; ++band) {
        binOf(band).edges.clear();
        binOf(band).imprints.clear();
        binOf(band).parts.clear();
        binOf(band).edgesInParts = 0;
    }
}

void Bins::add(std::uint32_t mark, const Polygons& outline) {
    using Doubles2 = double __attribute__((vector_size(16)));
    Doubles2 least = Doubles2{} + Rect::kInfinity;
    Doubles2 most = -least;
    Doubles2 sum{};
    for (const Point point : outline.points) {
        const Doubles2 both{point.x, point.y};
        least = least < both ? least : both;
        most = most > both ? most : both;
        sum += both;
    }
    Rect bounds{least[0], least[1], most[0], most[1]};
    if (!std::isfinite(sum[0] + sum[1]) || !bounds.intersects(m_frame))
        return;
    m_chain = 0;
    const bool isInside = m_frame.contains(bounds);
    outline.forEachContour([&](std::span<const Point> contour) { addContour(contour, isInside); });

    bounds = bounds.intersected(m_frame);
    for (int band = std::max(m_firstBand, bandOf(bounds.top)); band <= std::min(m_lastBand, bandOf(bounds.bottom));
         ++band)
        endPart(mark, binOf(band));
}

void Bins::add(std::uint32_t mark, std::span<const Imprint> imprints) {
    const int lastColumn = static_cast<int>(m_frame.right) / 4;
    for (const Imprint& imprint : imprints) {
        const PixelRect pixels{imprint.x, imprint.y, imprint.x + imprint.stamp->width(),
                               imprint.y + imprint.stamp->height()};
        if (!m_frame.inflated(-0.5).intersects(Rect::of(pixels)))
            continue;
        const int last = std::min(m_lastBand, bandOf(pixels.bottom - 1));
        for (int band = std::max(m_firstBand, bandOf(imprint.y)); band <= last; ++band) {
            Bin& bin = binOf(band);
            const auto index = static_cast<std::uint32_t>(bin.imprints.size());
            if (bin.parts.empty() || bin.parts.back().mark != mark)
                bin.parts.push_back({mark, index, index, true, 0, lastColumn, 0, kStrips - 1});
            bin.imprints.push_back(imprint);
            ++bin.parts.back().end;
        }
    }
}

void Bins::addContour(std::span<const Point> contour, bool isInside) {
    constexpr int kOutside = -1;
    const auto bandAt = [&](Point point) {
        return isInside || m_frame.contains(point) ? bandOf(point.y) : kOutside;
    };
    const auto edgesIn = [&](int band) { return of(band) ? &binOf(band).edges : nullptr; };

    // Most edges lie in the band of the one before, and for those nothing is worked out twice.
    std::uint32_t chain = m_chain;
    const Point* from = &contour.back();
    int band = bandAt(*from);
    std::vector<Edge>* edges = edgesIn(band);
    End start = endAt(*from, band);
    for (const Point& to : contour) {
        const unsigned turns = unsigned{to.y < from->y} | unsigned{to.y > from->y} << 1;
        chain += turns >> (chain & 1) & 1;
        const int next = bandAt(to);
        const End end = endAt(to, next);
        if (next != band || next == kOutside) {
            m_chain = chain;
            const auto [top, bottom] = chain & 1 ? std::pair(to, *from) : std::pair(*from, to);
            if (next == kOutside || band == kOutside)
                clipEdge(top, bottom);
            else
                addEdge(top, bottom);
            edges = edgesIn(band = next);
        } else if (edges) {
            const End swap = (start ^ end) & -End{chain & 1};
            addTo(*edges, start ^ swap, end ^ swap, chain);
        }
        from = &to;
        start = end;
    }
    m_chain = chain + 2;
}

/// Whatever lies beyond the left or right side is pressed flat against it.
void Bins::clipEdge(Point a, Point b) {
    if (b.y <= 0 || a.y >= m_frame.bottom)
        return;
    const auto cutRows = [&](Point p) {
        const double y = std::clamp(p.y, 0.0, m_frame.bottom);
        return y == p.y ? p : Point{interpolate(y, a.y, a.x, b.y, b.x), y};
    };
    const Point top = cutRows(a);
    const Point bottom = cutRows(b);
    const auto cutColumns = [&](Point p) {
        const double x = std::clamp(p.x, 0.0, m_frame.right);
        return Point{x, x == p.x || top.x == bottom.x ? p.y : interpolate(x, top.x, top.y, bottom.x, bottom.y)};
    };
    const Point first = cutColumns(top);
    Point last = cutColumns(bottom);
    last.y = std::max(first.y, last.y);
    std::array corners{Point{first.x, top.y}, first, last, Point{last.x, bottom.y}};
    // A chain's edges must arrive in the order in which the contour runs.
    for (std::size_t step = 0; step < 3; ++step) {
        const std::size_t i = m_chain & 1 ? 2 - step : step;
        if (corners[i] != corners[i + 1])
            addEdge(corners[i], corners[i + 1]);
    }
}

[[gnu::always_inline]] inline void Bins::addEdge(Point a, Point b) {
    const int first = bandOf(a.y);
    const int last = bandOf(b.y);
    const double dxdy = (b.x - a.x) / (b.y - a.y);
    const auto at = [&](double y) {
        return Point{std::clamp(a.x + (y - a.y) * dxdy, std::min(a.x, b.x), std::max(a.x, b.x)), y};
    };
    for (int band = std::max(first, m_firstBand); band <= std::min(last, m_lastBand); ++band) {
        const Point from = band == first ? a : at(band * kBandHeight);
        const Point to = band == last ? b : at((band + 1) * kBandHeight);
        addTo(binOf(band).edges, endAt(from, band), endAt(to, band), m_chain);
    }
}

void Bins::endPart(std::uint32_t mark, Bin& bin) {
    const auto end = static_cast<std::uint32_t>(bin.edges.size());
    const std::uint32_t first = std::exchange(bin.edgesInParts, end);
    if (first == end)
        return;
    Floats4 least = Floats4{} + std::numeric_limits<float>::infinity();
    Floats4 most = -least;
    for (Edge& edge : std::span(bin.edges).subspan(first)) {
        Floats4 ends;
        std::memcpy(&ends, &edge, sizeof ends);
        least = ends < least ? ends : least;
        most = ends > most ? ends : most;
        const Floats4 run = __builtin_shufflevector(ends, ends, 2, 3, 2, 3) - ends;
        const Floats4 rise = __builtin_shufflevector(run, run, 1, 1, 1, 1);
        edge.dxdy = (rise > 1e-20f ? run / rise : 0)[0];
    }
    const auto tile = [](float pixels) { return static_cast<int>(pixels) / 4; };
    bin.parts.push_back({mark, first, end, false, tile(std::min(least[0], least[2])),
                         tile(std::max(most[0], most[2])), tile(least[1]), std::min(kStrips - 1, tile(most[3]))});
}

} // namespace burin::raster
