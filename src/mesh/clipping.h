#pragma once

// Stage 2: rejecting whole bodies by their bounding spheres, and clipping what is left to the view volume.

#include "mesh/vertices.h"

namespace burin::mesh {

/// What lies beyond the near plane, and shows in a rectangle of pixels or just outside it.
class ViewVolume {
public:
    explicit ViewVolume(const PixelRect& pixels, double margin = 2)
        : m_sides{{{0, 0, 1, -1 / World::kMostEnlargement},
                   {1, 0, margin - pixels.left},
                   {-1, 0, margin + pixels.right},
                   {0, 1, margin - pixels.top},
                   {0, -1, margin + pixels.bottom}}} {}

    /// One bit for each. A point that is not finite is beyond all.
    std::uint8_t sidesBeyond(const ClipPoint& point) const {
        unsigned bits = 0;
        for (const Side& side : m_sides)
            bits = bits << 1 | (side.distanceTo(point) >= 0 ? 0 : 1);
        return static_cast<std::uint8_t>(bits);
    }

    /// Whether none of the body's bounding sphere is within.
    bool rejects(const Setting& setting, const Body& body) const;

    /// Whether the near plane passes through that sphere.
    bool cutsInto(const Setting& setting, const Body& body) const;

    /// The part of a convex polygon that is within. Neighbours are cut at the very same points.
    void clip(std::vector<ClipPoint>& polygon) const;

    /// Returns whether any of the segment is within.
    bool clip(ClipPoint& from, ClipPoint& to) const;

private:
    struct Side {
        double x = 0;
        double y = 0;
        double w = 0;
        double offset = 0;

        /// Positive within.
        double distanceTo(const ClipPoint& point) const { return x * point.x + y * point.y + w * point.w + offset; }
        ClipPoint crossing(const ClipPoint& within, const ClipPoint& beyond) const;

        /// The least and the greatest over the body's bounding sphere.
        std::pair<double, double> distancesTo(const Setting& setting, const Body& body) const;
    };

    std::array<Side, 5> m_sides; ///< The near plane is the first.
};

/// Of a point within the view volume.
inline Corner snapped(const ClipPoint& point, const SampleGrid& grid) {
    const Point pixel = point.pixel();
    return {grid.snapped(pixel.x), grid.snapped(pixel.y)};
}

} // namespace burin::mesh
