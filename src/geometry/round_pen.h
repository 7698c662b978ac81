#pragma once

#include "geometry/spine.h"
#include "geometry/stroke_style.h"

namespace burin {

/// Outlines the ordinary stroke: all that a line across the spine sweeps over, with caps and joins.
///
/// The winding is never negative, so overlaps cannot cancel, however tightly the spine turns.
class RoundPen {
public:
    RoundPen(const StrokeStyle& style, double radius, double tolerance, Polygons& out);

    void sweep(const Spine& spine);

    /// About how many points even the shortest sweep adds.
    double pointsPerImprint() const { return m_style.cap == Cap::Round ? 2 * stepsPerHalfTurn() : 4; }

private:
    using Step = Spine::Step;

    // `side` is half the width: positive on the right of the spine, negative on its left.
    void addSide(const Spine& spine, double side);
    void addFold(std::span<const Step> steps, double side);
    void addJoint(const Step& before, const Step& after, double side);
    void addCorner(const Step& before, const Step& after, double side);
    void addCap(Point end, Vec2 outwards);
    void addArc(Point center, Vec2 from, Vec2 to, double turn);
    double stepsPerHalfTurn() const;
    void add(Point point) { m_out.points.push_back(point); }

    const StrokeStyle& m_style;
    double m_radius;
    double m_tolerance;
    Polygons& m_out;
    Vec2 m_arcStep; ///< Cosine and sine, worked out when first needed.
    double m_arcBulge = 1;
};

} // namespace burin
