#include "geometry/chords.h"

namespace burin {
namespace {

constexpr double kMostChords = 1 << 14;

/// Bounds the part of a cubic's acceleration that lies across it: only that part leaves a chord.
double largestSideBend(const std::array<Vec2, 3>& legs, Vec2 first, Vec2 last) {
    const double whole = std::sqrt(std::max(dot(first, first), dot(last, last)));
    const Vec2 chord = normalized(legs[0] + legs[1] + legs[2]);
    double sineSquared = 0;
    for (const Vec2 leg : legs) {
        if (!(dot(leg, chord) > 0) && leg != Vec2{})
            return whole;
        const double side = cross(leg, chord);
        sineSquared = std::max(sineSquared, side * side / (dot(leg, leg) + std::numeric_limits<double>::min()));
    }
    const double sine = std::sqrt(sineSquared);
    const auto across = [&](Vec2 bend) { return std::abs(cross(bend, chord)) + std::abs(dot(bend, chord)) * sine; };
    return std::min(whole, std::max(across(first), across(last)));
}

} // namespace

Chords::Chords(const Segment& curve) : m_start(curve.start()) {
    const auto& p = curve.points;
    if (curve.kind == Segment::Kind::Cubic) {
        const std::array legs{p[1] - p[0], p[2] - p[1], p[3] - p[2]};
        m_linear = legs[0] * 3;
        m_square = (legs[1] - legs[0]) * 3;
        m_cubic = legs[2] - legs[1] * 2 + legs[0];
        m_bend = m_square * 2;
        m_largestBend = largestSideBend(legs, m_bend, bend(1, {}));
        return;
    }
    const double w = curve.weight;
    const Vec2 chord = p[2] - p[0];
    const Vec2 rise = p[1] - midpoint(p[0], p[2]);
    const double apex = w / (1 + w);
    m_linear = (p[1] - p[0]) * (2 * w);
    m_square = chord - m_linear;
    m_sag = 2 * (w - 1);
    m_pull = 16 * (1 - 2 * apex);
    m_bend = chord * (m_pull / 2) - rise * (16 * apex * apex);
    const auto squared = [&](Vec2 offset) { return dot(bend(0, offset), bend(0, offset)); };
    m_largestBend = std::sqrt(std::max({squared({}), squared(chord), squared(chord / 2 + rise * apex)}));
}

int Chords::count(double tolerance, double extraBend) const {
    const double needed = std::sqrt((m_largestBend + extraBend) / (kBendPerTolerance * tolerance));
    return needed > 1 ? static_cast<int>(std::min(needed, kMostChords)) + 1 : 1;
}

} // namespace burin
