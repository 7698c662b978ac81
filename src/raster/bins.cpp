#include "raster/bins.h"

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

[[gnu::always_inline]] inline void addTo(std::vector<Edge>& edges, int band, Point a, Point b,
                                         std::uint32_t chain) {
    const double top = band * kBandHeight;
    const auto x0 = static_cast<float>(a.x);
    const auto y0 = static_cast<float>(a.y - top);
    const auto x1 = static_cast<float>(b.x);
    const auto y1 = static_cast<float>(b.y - top);
    edges.push_back({x0, y0, x1, y1, y1 - y0 > 1e-20f ? (x1 - x0) / (y1 - y0) : 0, chain});
}

} // namespace

void Bins::reset(const PixelRect& frame, const PixelRect& damage) {
    m_frame = Rect::of(frame);
    m_firstBand = bandOf(damage.top);
    m_lastBand = bandOf(damage.bottom - 1);
    m_bins.resize(std::max<std::size_t>(m_bins.size(), m_lastBand + 1));
    for (int band = m_firstBand; band <= m_lastBand; ++band) {
        m_bins[band].edges.clear();
        m_bins[band].imprints.clear();
        m_bins[band].parts.clear();
        m_bins[band].edgesInParts = 0;
    }
}

void Bins::add(std::uint32_t mark, const Polygons& outline) {
    Rect bounds;
    double sum = 0;
    for (const Point point : outline.points) {
        bounds = bounds.united(point);
        sum += point.x + point.y;
    }
    if (!std::isfinite(sum) || !bounds.intersects(m_frame))
        return;
    m_chain = 0;
    const bool isInside = m_frame.contains(bounds);
    outline.forEachContour([&](std::span<const Point> contour) { addContour(contour, isInside); });

    bounds = bounds.intersected(m_frame);
    for (int band = std::max(m_firstBand, bandOf(bounds.top)); band <= std::min(m_lastBand, bandOf(bounds.bottom));
         ++band)
        endPart(mark, m_bins[band]);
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
            Bin& bin = m_bins[band];
            const auto index = static_cast<std::uint32_t>(bin.imprints.size());
            if (bin.parts.empty() || bin.parts.back().mark != mark)
                bin.parts.push_back({mark, index, index, true, 0, lastColumn, 0, kStrips - 1});
            bin.imprints.push_back(imprint);
            ++bin.parts.back().end;
        }
    }
}

void Bins::addContour(std::span<const Point> contour, bool isInside) {
    const Point* from = &contour.back();
    for (const Point& to : contour) {
        const std::array ends{from, &to};
        m_chain += ends[m_chain & 1]->y > ends[~m_chain & 1]->y;
        const Point a = *ends[m_chain & 1];
        const Point b = *ends[~m_chain & 1];
        if (isInside || (m_frame.contains(a) && m_frame.contains(b)))
            addEdge(a, b);
        else
            clipEdge(a, b);
        from = &to;
    }
    m_chain += 2;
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
    if (first == last) {
        if (first >= m_firstBand && first <= m_lastBand)
            addTo(m_bins[first].edges, first, a, b, m_chain);
        return;
    }
    const double dxdy = (b.x - a.x) / (b.y - a.y);
    const auto at = [&](double y) {
        return Point{std::clamp(a.x + (y - a.y) * dxdy, std::min(a.x, b.x), std::max(a.x, b.x)), y};
    };
    for (int band = std::max(first, m_firstBand); band <= std::min(last, m_lastBand); ++band) {
        const Point from = band == first ? a : at(band * kBandHeight);
        const Point to = band == last ? b : at((band + 1) * kBandHeight);
        addTo(m_bins[band].edges, band, from, to, m_chain);
    }
}

void Bins::endPart(std::uint32_t mark, Bin& bin) {
    const auto end = static_cast<std::uint32_t>(bin.edges.size());
    const std::uint32_t first = std::exchange(bin.edgesInParts, end);
    if (first == end)
        return;
    Edge box = bin.edges[first];
    for (const Edge& edge : std::span(bin.edges).subspan(first)) {
        box.x0 = std::min({box.x0, edge.x0, edge.x1});
        box.x1 = std::max({box.x1, edge.x0, edge.x1});
        box.y0 = std::min(box.y0, edge.y0);
        box.y1 = std::max(box.y1, edge.y1);
    }
    const auto tile = [](float pixels) { return static_cast<int>(pixels) / 4; };
    bin.parts.push_back(
        {mark, first, end, false, tile(box.x0), tile(box.x1), tile(box.y0), std::min(kStrips - 1, tile(box.y1))});
}

} // namespace burin::raster
