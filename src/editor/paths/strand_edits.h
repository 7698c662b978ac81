#pragma once

// Changes to one strand. A segment that none of them reshapes stays exactly as it was, and smooth points stay
// smooth.

#include "editor/paths/strand.h"

#include <functional>

namespace burin {

void moveChosen(Strand& strand, const std::function<Point(Point)>& move);

/// Where the joint is smooth and `keepsSmooth` holds, the other tangent turns too; beside a line, it keeps to that.
void dragTangent(Strand& strand, std::size_t joint, Side side, Point to, bool keepsSmooth);

/// Gives the joint equal and opposite tangents.
void pullTangents(Strand& strand, std::size_t joint, Point to);

/// Moves the point at `t` of a segment, and leaves its ends.
void bend(Strand& strand, std::size_t segment, double t, Vec2 offset);

/// Adds a chosen point that leaves the shape as it is.
void addPoint(Strand& strand, std::size_t segment, double t);

// Of the chosen points.
void makeCorners(Strand& strand); ///< Takes their tangents away.
void makeSmooth(Strand& strand);
/// Each gap is bridged by the one segment that is most like what was there. Nothing where fewer than two are left.
std::optional<Strand> withoutChosen(const Strand& strand);
/// Of the two ends that each break leaves, one stays chosen.
std::vector<Strand> brokenAtChosen(Strand strand);

// Of the segments between chosen points.
void makeLines(Strand& strand);
void makeCurves(Strand& strand);
void addMiddles(Strand& strand);

} // namespace burin
