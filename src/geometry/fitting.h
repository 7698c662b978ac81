#pragma once

// Curves through points that have no curve behind them.

#include "geometry/curves.h"

#include <functional>

namespace burin {

/// The cubic between the ends of `points` that leaves and arrives along those unit vectors, and strays least from
/// the rest.
Segment fittedCubic(std::span<const Point> points, Vec2 leaving, Vec2 arriving);

/// Whether `curve` passes each of `points` in turn within `tolerance`.
bool passes(const Segment& curve, std::span<const Point> points, double tolerance);

struct FitOptions {
    double tolerance = 0;
    double exactness = 0; ///< Points that lie this near to a line or a circular arc become one.
    double window = 0;    ///< Directions are judged over at least this distance.
};

/// Few segments that join smoothly, through two or more distinct points with no corner between their ends. A loop's
/// last point is its first, and it is smooth there too.
std::vector<Segment> fittedRun(std::span<const Point> points, bool isLoop, const FitOptions& options);

/// Calls `fit(points, isLoop)` for each run of points between ascending `corners`, and gathers its segments.
Subpath fittedBetween(std::vector<Point> points, bool closed, std::vector<std::size_t> corners,
                      const std::function<std::vector<Segment>(std::span<const Point>, bool)>& fit);

/// The angle between two directions, in radians from 0 to π.
inline double turnBetween(Vec2 a, Vec2 b) { return std::abs(std::atan2(cross(a, b), dot(a, b))); }

/// Points in a row or in a ring.
struct PointChain {
    std::span<const Point> points;
    bool closed = false; ///< Then the first point is not repeated.

    /// The first point from `index`, going by `step`, that is more than `gap` away; or the last that there is.
    std::size_t beyond(std::size_t index, int step, double gap) const;
};

} // namespace burin
