#pragma once

#include "geometry/spine.h"
#include "geometry/stroke_style.h"

namespace burin {

/// The farthest that any part of a pen of width 1 lies from the path.
double reachOf(const Pen& pen);

/// Outlines all that a pen other than the round one covers as it travels along a spine.
///
/// The winding counts the times that the pen passes over a point, so overlaps cannot cancel.
class ShapedPen {
public:
    ShapedPen(const Pen& pen, double width, double tolerance, Polygons& out);

    void sweep(const Spine& spine);

    /// About how many points even the shortest sweep adds.
    double pointsPerImprint() const;

private:
    /// One convex part of the pen, clockwise from the edge with the least angle.
    struct Convex {
        std::vector<Vec2> corners;
        std::vector<double> edgeAngles; ///< In radians, ascending.

        explicit Convex(std::vector<Point> points);

        /// The corner on the left of that heading. A further whole turn adds the number of corners.
        std::ptrdiff_t cornerFor(double heading) const;
    };

    /// A straight stretch of the spine.
    struct Leg {
        Point from;
        Point to;
        double heading; ///< In radians, within a half turn of the leg before.
    };

    void sweep(const Convex& part);
    void sweepSpans(const Spine& spine);

    bool m_isSpan;
    double m_width;
    Polygons& m_out;
    std::vector<Convex> m_parts;
    std::vector<Leg> m_legs;
};

} // namespace burin
