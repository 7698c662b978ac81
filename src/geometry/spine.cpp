#include "geometry/spine.h"

#include "geometry/chords.h"

namespace burin {
namespace {

double squaredTurn(Vec2 from, Vec2 to) { return dot(to - from, to - from); }

/// Follows one curve, in shorter steps wherever it turns too fast for the width of the stroke.
class CurveWalk {
public:
    CurveWalk(const Segment& curve, const Chords& chords, const SpineOptions& options,
              std::vector<Spine::Step>& steps)
        : m_curve(curve), m_chords(chords), m_hodograph(curve.hodograph()), m_steps(steps),
          m_measured(options.measured),
          m_largestTurn(std::min(1.0, Chords::kBendPerTolerance * options.precision.tolerance / options.halfWidth)),
          m_last{0, curve.start(), curve.startDirection()} {}

    void run(int count) {
        const double step = 1.0 / count;
        for (int i = 1; i < count; ++i)
            advance(stationAt(i * step, step), 0);
        advance({1, m_curve.end(), m_curve.endDirection()}, 0);
    }

private:
    static constexpr int kDeepest = 14;

    struct Station {
        double t;
        Point point;
        Vec2 direction;
    };

    Station stationAt(double t, double step) const {
        const auto [a, b, c] = m_hodograph;
        const Vec2 tangent = a * ((1 - t) * (1 - t)) + b * (2 * t * (1 - t)) + c * (t * t);
        const double speed = length(tangent);
        return {t, m_chords.vertex(t, step), speed > 0 ? tangent * (1 / speed) : m_last.direction};
    }

    void advance(const Station& next, int depth) {
        if (!(squaredTurn(m_last.direction, next.direction) > m_largestTurn)) {
            add(next);
            return;
        }
        const double half = (next.t - m_last.t) / 2;
        const Station middle = stationAt(m_last.t + half, half);
        if (depth < kDeepest) {
            advance(middle, depth + 1);
            advance(next, depth + 1);
            return;
        }
        // A cusp: two straight steps, which the stroker joins with a round joint.
        add({middle.t, middle.point, m_last.direction});
        m_last.direction = next.direction;
        add(next);
    }

    void add(const Station& next) {
        // Field by field: a copy of what has only just been written in parts stalls the processor.
        Spine::Step& step = m_steps.emplace_back();
        step.from = m_last.point;
        step.to = next.point;
        step.startDirection = m_last.direction;
        step.endDirection = next.direction;
        step.length = m_measured ? lengthTo(next.t) : 0;
        m_last = next;
    }

    /// Two-point Gauss-Legendre quadrature, which is ample for a chord's worth of curve.
    double lengthTo(double t) const {
        const double half = (t - m_last.t) / 2;
        const double offset = half * std::numbers::inv_sqrt3;
        return half * (length(m_curve.velocity(t - half - offset)) + length(m_curve.velocity(t - half + offset)));
    }

    const Segment& m_curve;
    const Chords& m_chords;
    std::array<Vec2, 3> m_hodograph;
    std::vector<Spine::Step>& m_steps;
    bool m_measured;
    double m_largestTurn; ///< Squared, in radians.
    Station m_last;
};

void addStraight(Point from, Point to, std::vector<Spine::Step>& steps) {
    if (const double size = distance(from, to); size > 0) {
        const Vec2 heading = (to - from) * (1 / size);
        steps.push_back({from, to, heading, heading, size, true});
    }
}

/// A handle that only rounding parts from its end would swing the whole width of the stroke round that end, so
/// the directions are taken from this curve.
Segment withoutStubs(Segment curve) {
    const Vec2 size = curve.hullBounds().size();
    const auto retract = [&](Point& handle, Point end) {
        if (dot(handle - end, handle - end) < 1e-6 * dot(size, size))
            handle = end;
    };
    retract(curve.points[1], curve.start());
    retract(curve.points[curve.degree() - 1], curve.end());
    return curve;
}

void addCurve(const Segment& curve, const SpineOptions& options, std::vector<Spine::Step>& steps) {
    const std::size_t first = steps.size();
    const auto countOf = [&](const Segment& piece, const Chords& chords) {
        // The outer side of a stroke bends more than its middle. The factor makes up for taking a chord as an
        // angle.
        const double turn = 1.4 * squaredTurn(piece.startDirection(), piece.endDirection());
        return chords.count(options.precision.tolerance, options.halfWidth * turn);
    };
    const auto addVisible = [&](const Segment& piece, const Chords& chords, int count) {
        CurveWalk(withoutStubs(piece), chords, options, steps).run(count);
    };
    const auto addHidden = [&](const Segment& piece) {
        steps.push_back({piece.start(), piece.end(), piece.startDirection(), piece.endDirection(),
                         options.measured ? piece.length() : 0, false});
    };
    forEachPiece(curve, options.precision.visible, countOf, addVisible, addHidden);
    steps[first].startsAtCorner = true;
}

} // namespace

Spine::Step Spine::Step::slice(double begin, double end) const {
    const auto headingAt = [&](double t) {
        return normalized(startDirection + (endDirection - startDirection) * t);
    };
    Step part = *this;
    part.length = end - begin;
    if (begin > 0) {
        part.from = lerp(from, to, begin / length);
        part.startDirection = isStraight() ? startDirection : headingAt(begin / length);
    }
    if (end < length) {
        part.to = lerp(from, to, end / length);
        part.endDirection = isStraight() ? endDirection : headingAt(end / length);
    }
    return part;
}

void forEachSpine(const Path& path, const SpineOptions& options, Spine& spine, const std::function<void()>& use) {
    Point start;
    bool drawn = false;
    path.walk(
        [&](Point point) {
            start = point;
            drawn = false;
            spine.steps.clear();
        },
        [&](const Segment& segment) {
            drawn = true;
            if (segment.kind == Segment::Kind::Line)
                addStraight(segment.start(), segment.end(), spine.steps);
            else if (segment.startDirection() != Vec2{})
                addCurve(segment, options, spine.steps);
        },
        [&](bool closed) {
            spine.closed = closed && !spine.steps.empty();
            // Relative coordinates seldom return to the start exactly, and the crumb left has no true direction.
            if (spine.closed && distance(spine.steps.back().to, start) > options.precision.tolerance * 1e-3)
                addStraight(spine.steps.back().to, start, spine.steps);
            if (spine.steps.empty())
                spine.steps.push_back({start, start, {1, 0}, {1, 0}, 0, true});
            if (drawn || closed)
                use();
        });
}

} // namespace burin
