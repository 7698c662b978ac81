#include "geometry/round_pen.h"

#include "geometry/chords.h"

namespace burin {
namespace {

double turnOf(const Spine::Step& step) { return cross(step.startDirection, step.endDirection); }

/// Whether the step curves round a centre that lies within this side of the stroke, which then runs backwards.
bool folds(const Spine::Step& step, double side) {
    const double inwards = turnOf(step) * side;
    return inwards > 0 && dot(step.to - step.from, step.endDirection) < inwards;
}

Point centerOf(const Spine::Step& step) {
    const double advance = std::max(0.0, dot(step.to - step.from, step.endDirection));
    return step.from + perpendicular(step.startDirection) * (advance / turnOf(step));
}

} // namespace

RoundPen::RoundPen(const StrokeStyle& style, double radius, double tolerance, Polygons& out)
    : m_style(style), m_radius(radius), m_tolerance(tolerance), m_out(out) {}

void RoundPen::sweep(const Spine& spine) {
    const Step& first = spine.steps.front();
    const Step& last = spine.steps.back();
    addSide(spine, -m_radius);
    if (spine.closed)
        m_out.endContour();
    else
        addCap(last.to, last.endDirection);

    const auto returning = std::ssize(m_out.points);
    addSide(spine, m_radius);
    std::reverse(m_out.points.begin() + returning, m_out.points.end());
    if (!spine.closed)
        addCap(first.from, -first.startDirection);
    m_out.endContour();
}

void RoundPen::addSide(const Spine& spine, double side) {
    const std::span steps = spine.steps;
    if (spine.closed)
        addJoint(steps.back(), steps.front(), side);
    else
        add(steps.front().from + perpendicular(steps.front().startDirection) * side);

    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (folds(steps[i], side)) {
            const std::size_t first = i;
            while (i + 1 < steps.size() && steps[i + 1].startDirection == steps[i].endDirection &&
                   folds(steps[i + 1], side))
                ++i;
            addFold(steps.subspan(first, i + 1 - first), side);
        }
        if (i + 1 < steps.size())
            addJoint(steps[i], steps[i + 1], side);
    }
    if (!spine.closed)
        add(steps.back().to + perpendicular(steps.back().endDirection) * side);
}

/// Goes once more round the fan beyond the centres of curvature, which would otherwise be wound negatively.
void RoundPen::addFold(std::span<const Step> steps, double side) {
    const auto addCenters = [&] {
        for (const Step& step : steps)
            add(centerOf(step));
    };
    addCenters();
    add(steps.back().to + perpendicular(steps.back().endDirection) * side);
    for (std::size_t i = steps.size(); i-- > 0;)
        add(steps[i].from + perpendicular(steps[i].startDirection) * side);
    addCenters();
}

void RoundPen::addJoint(const Step& before, const Step& after, double side) {
    if (before.endDirection != after.startDirection) {
        addCorner(before, after, side);
        return;
    }
    // Just outside the true side, as the ends of the spine's own chords are.
    const double bulge = 1 + std::max(0.0, turnOf(before) * turnOf(after)) * (1.0 / 12);
    add(after.from + perpendicular(after.startDirection) * (side * bulge));
}

void RoundPen::addCorner(const Step& before, const Step& after, double side) {
    const Point pivot = after.from;
    const Vec2 arriving = perpendicular(before.endDirection) * side;
    const Vec2 leaving = perpendicular(after.startDirection) * side;
    const double turn = cross(before.endDirection, after.startDirection);
    const double closeness = 1 + dot(before.endDirection, after.startDirection); // Twice cos² of half the turn.
    const Point tip = pivot + (arriving + leaving) * (1 / closeness);
    const Join join = after.startsAtCorner ? m_style.join : Join::Round;
    const bool isInner = turn == 0 ? side < 0 : turn * side > 0;
    const bool hasMiter = join == Join::Miter && closeness * m_style.miterLimit * m_style.miterLimit >= 2;

    // On the inside, the two sides can simply meet where each step covers the corner that this cuts from the other.
    const auto reachesTip = [&](const Step& step) {
        const double size = dot(step.to - step.from, step.startDirection);
        const bool isLong = closeness > 1e-6 && size * std::min(closeness, 1.0) >= 2 * m_radius * std::abs(turn);
        return step.isStraight() && (isInner ? isLong : hasMiter);
    };
    const Vec2 gap = leaving - arriving;
    // The tip of a slight turn is within the tolerance of every join.
    const bool isSlight = closeness > 1 && (isInner ? dot(gap, gap) < 4 * m_tolerance * m_tolerance
                                                    : m_radius * (2 - closeness) < m_tolerance * closeness);
    if (isSlight || (reachesTip(before) && reachesTip(after))) {
        add(tip);
        return;
    }
    add(pivot + arriving);
    if (isInner)
        add(pivot);
    else if (hasMiter)
        add(tip);
    else if (join == Join::Round)
        addArc(pivot, arriving, leaving, side > 0 ? -1 : 1);
    add(pivot + leaving);
}

void RoundPen::addCap(Point end, Vec2 outwards) {
    // Where only one side of the path will be kept, each side has a whole cap of its own.
    const bool isSplit = m_style.alignment != StrokeAlignment::Center;
    const Vec2 ahead = outwards * (isSplit ? m_radius / 2 : m_radius);
    const Vec2 right = perpendicular(ahead);
    if (m_style.cap == Cap::Square) {
        add(end + ahead - perpendicular(outwards) * m_radius);
        add(end + ahead + perpendicular(outwards) * m_radius);
    } else if (m_style.cap == Cap::Round && isSplit) {
        addArc(end - right, -right, right, 1);
        add(end);
        addArc(end + right, -right, right, 1);
    } else if (m_style.cap == Cap::Round) {
        addArc(end, -right, right, 1);
    }
}

double RoundPen::stepsPerHalfTurn() const {
    return std::max(3.0,
                    std::ceil(std::numbers::pi / std::sqrt(Chords::kBendPerTolerance * m_tolerance / m_radius)));
}

/// Adds the points between the ends of an arc of at most a half turn, clockwise where `turn` is 1.
void RoundPen::addArc(Point center, Vec2 from, Vec2 to, double turn) {
    if (m_arcStep == Vec2{}) {
        const double angle = std::numbers::pi / stepsPerHalfTurn();
        m_arcStep = {std::cos(angle), std::sin(angle)};
        m_arcBulge = 1 + angle * angle / 12;
    }
    const double lastGap = dot(from, from) * m_arcStep.y / 16;
    for (Vec2 spoke = from;;) {
        spoke = spoke * m_arcStep.x + perpendicular(spoke) * (m_arcStep.y * turn);
        if (!(cross(spoke, to) * turn > lastGap))
            return;
        add(center + spoke * m_arcBulge);
    }
}

} // namespace burin
