#pragma once

// How a curve is cut into chords, for fills and strokes alike.

#include "geometry/polygons.h"

namespace burin {

/// Finds the ends of a curve's chords. They lie just outside the curve, so that each chord cuts off as much as
/// it adds: areas come out true, and the error is two thirds of that of chords that end on the curve.
class Chords {
public:
    explicit Chords(const Segment& curve);

    /// How many even steps of t keep within `tolerance` a curve that bends `extraBend` more than this one.
    int count(double tolerance, double extraBend = 0) const;

    /// The end shared by the two chords of `step` in t that meet at `t`.
    Point vertex(double t, double step) const {
        const Vec2 offset = ((m_cubic * t + m_square) * t + m_linear) * (t / (1 + m_sag * t * (1 - t)));
        return m_start + (offset - bend(t, offset) * (step * step * (1.0 / 12)));
    }

    /// The bend that a single chord can follow within a tolerance of 1.
    static constexpr double kBendPerTolerance = 12;

private:
    /// The acceleration at `t`, where the curve is `offset` from its start. A conic's is that of its ellipse.
    Vec2 bend(double t, Vec2 offset) const { return m_bend + m_cubic * (6 * t) - offset * m_pull; }

    Point m_start;
    Vec2 m_linear, m_square, m_cubic; ///< The numerator's coefficients.
    double m_sag = 0;                 ///< The denominator is 1 + m_sag t (1 - t).
    Vec2 m_bend;
    double m_pull = 0;
    double m_largestBend = 0;
};

/// Calls `onVisible(piece, chords, count)` or `onHidden(piece)` for consecutive pieces of `curve`, so that the
/// work follows what is visible. `countOf(piece, chords)` says how many chords a piece needs.
void forEachPiece(const Segment& curve, const Rect& visible, auto&& countOf, auto&& onVisible, auto&& onHidden,
                  int depth = 0) {
    constexpr int kWorthSplitting = 64;
    constexpr int kDeepest = 48;
    const Rect hull = curve.hullBounds();
    if (!visible.intersects(hull) || depth == kDeepest) {
        onHidden(curve);
        return;
    }
    const Chords chords(curve);
    const int count = countOf(curve, chords);
    if (count < kWorthSplitting || visible.contains(hull)) {
        onVisible(curve, chords, count);
        return;
    }
    const auto [first, second] = curve.split(0.5);
    forEachPiece(first, visible, countOf, onVisible, onHidden, depth + 1);
    forEachPiece(second, visible, countOf, onVisible, onHidden, depth + 1);
}

} // namespace burin
