#pragma once

// The flat figures that are swept into solids. Here y runs up.

#include "geometry/path.h"

namespace burin::mesh {

struct Knot {
    Point point;
    Vec2 arrival; ///< The true directions of the curve, of length 1. They may be zero where it is straight.
    Vec2 departure;
};

/// Chords. A closed one has what it encloses on its left, and does not repeat its first knot.
struct Strand {
    std::vector<Knot> knots;
    bool isClosed = false;

    std::size_t chords() const { return knots.size() - (isClosed ? 0 : 1); }
    const Knot& operator[](std::size_t index) const { return knots[index % knots.size()]; }
};

using Profile = std::vector<Strand>;

/// Closed strands that do not cross, round what the closed subpaths fill; and an open one for each other subpath.
/// A subpath that ends where it began is closed.
///
/// A curve gets `facets` chords for each full turn. Knots are skipped where there would be more than `mostKnots`.
Profile profileOf(const Path& path, FillRule rule, int facets, std::size_t mostKnots);

/// At least as many knots as flattening gives, as a rule.
struct KnotCount {
    explicit KnotCount(const Path& path);

    double at(int facets) const { return ends + turns * facets; }

    double ends = 0;
    double turns = 0;
};

} // namespace burin::mesh
