#pragma once

#include "geometry/polygons.h"
#include "raster/stamp.h"
#include "raster/tiles.h"

#include <vector>

namespace burin::raster {

/// Runs from top to bottom, so that two shapes that share an edge see it alike. y is within its band.
struct Edge {
    float x0, y0, x1, y1;
    float dxdy;          ///< Zero for a horizontal edge, which has no area but does part samples.
    std::uint32_t chain; ///< A run of edges that never turns back in y. Odd where it runs upwards.
};

/// The edges of one mark in one band, or else its imprints.
struct Part {
    std::uint32_t mark;
    std::uint32_t first;
    std::uint32_t end;
    bool isStamped;
    int left, right, top, bottom; ///< Tiles, inclusive.
};

/// The outlines of some marks, clipped to the frame and sorted into bands.
class Bins {
public:
    struct Bin {
        std::vector<Edge> edges;
        std::vector<Imprint> imprints;
        std::vector<Part> parts;
        std::uint32_t edgesInParts = 0;
    };

    /// Empties the bins, and from now on fills only the bands that `damage` touches.
    void reset(const PixelRect& frame, const PixelRect& damage);

    /// Adds a mark behind those before. An outline that is not finite is dropped.
    void add(std::uint32_t mark, const Polygons& outline);
    void add(std::uint32_t mark, std::span<const Imprint> imprints);

    /// Null for a band that is not filled.
    const Bin* of(int band) const {
        return band < m_firstBand || band > m_lastBand ? nullptr : &m_bins[band - m_firstBand];
    }

private:
    Bin& binOf(int band) { return m_bins[band - m_firstBand]; }
    void addContour(std::span<const Point> contour, bool isInside);
    void clipEdge(Point a, Point b);
    void addEdge(Point a, Point b);
    void endPart(std::uint32_t mark, Bin& bin);

    std::vector<Bin> m_bins;
    Rect m_frame;
    int m_firstBand = 0;
    int m_lastBand = -1;
    std::uint32_t m_chain = 0;
};

} // namespace burin::raster
