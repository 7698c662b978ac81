#include "mesh/forms/profile.h"

#include "geometry/clipping.h"

namespace burin::mesh {
namespace {

double fullTurnsBetween(Vec2 a, Vec2 b) {
    return a == Vec2{} || b == Vec2{} ? 0 : std::abs(angleOf({dot(a, b), cross(a, b)}).degrees) / 360;
}

/// Adds the knots within `curve`, so that it turns as far from each to the next.
void addInnerKnots(const Segment& curve, int facets, std::vector<Knot>& knots) {
    constexpr int kSamples = 16;
    std::array<double, kSamples + 1> turned{};
    Vec2 heading = curve.startDirection();
    for (int i = 1; i <= kSamples; ++i) {
        const Vec2 next = i == kSamples ? curve.endDirection() : curve.velocity(1.0 * i / kSamples);
        turned[i] = turned[i - 1] + fullTurnsBetween(std::exchange(heading, next), next);
    }
    const double chords = std::ceil(turned.back() * facets - 1e-6);
    for (int i = 1, sample = 0; i < chords; ++i) {
        const double wanted = turned.back() * i / chords;
        while (turned[sample + 1] < wanted)
            ++sample;
        const double t = (sample + (wanted - turned[sample]) / (turned[sample + 1] - turned[sample])) / kSamples;
        const Vec2 way = normalized(curve.velocity(t));
        knots.push_back({curve.at(t), way, way});
    }
}

/// Rounds the knots to what a float, and so also a set operation, keeps exactly, and merges those that then meet.
void settle(Strand& strand, double grid) {
    std::vector<Knot> knots;
    for (Knot knot : strand.knots) {
        knot.point = {std::round(knot.point.x / grid) * grid, std::round(knot.point.y / grid) * grid};
        if (!knots.empty() && knots.back().point == knot.point)
            knots.back().departure = knot.departure;
        else
            knots.push_back(knot);
    }
    if (knots.size() > 3 && knots.back().point == knots.front().point) {
        knots.front().arrival = knots.back().arrival;
        knots.pop_back();
        strand.isClosed = true;
    }
    // A loop with no area is still a line.
    strand.isClosed = strand.isClosed && knots.size() > 2;
    strand.knots = std::move(knots);
}

Profile flattened(const Path& path, int facets) {
    constexpr int kBits = 22;
    const Rect box = path.bounds();
    const double reach = std::max({-box.left, -box.top, box.right, box.bottom});
    if (!std::isnormal(reach))
        return {};
    Profile profile;
    path.walk([&](Point start) { profile.emplace_back().knots.push_back({start}); },
              [&](const Segment& segment) {
                  std::vector<Knot>& knots = profile.back().knots;
                  knots.back().departure = segment.startDirection();
                  if (segment.kind != Segment::Kind::Line)
                      addInnerKnots(segment, facets, knots);
                  knots.push_back({segment.end(), segment.endDirection()});
              },
              [&](bool isClosed) {
                  profile.back().isClosed = isClosed;
                  settle(profile.back(), std::ldexp(1.0, std::ilogb(reach) - kBits));
              });
    return profile;
}

void thin(Profile& profile, std::size_t mostKnots) {
    std::size_t count = 0;
    for (const Strand& strand : profile)
        count += strand.knots.size();
    if (count > mostKnots) {
        const std::size_t stride = count / std::max<std::size_t>(mostKnots, 1) + 1;
        std::size_t seen = 0;
        for (Strand& strand : profile) {
            std::erase_if(strand.knots, [&](const Knot&) { return seen++ % stride != 0; });
            strand.isClosed = strand.isClosed && strand.knots.size() > 2;
        }
    }
    std::erase_if(profile, [](const Strand& strand) { return strand.knots.size() < 2; });
}

/// Finds the curve's direction again at the ends of chords that a set operation has given back.
class Headings {
public:
    Headings(std::vector<Knot> knots, int facets)
        : m_knots(std::move(knots)), m_leastCosine(direction({360.0 / facets}).x) {
        std::ranges::sort(m_knots, {}, keyOf);
    }

    Vec2 along(Vec2 chord, Point point) const {
        const auto knot = std::ranges::lower_bound(m_knots, keyOf({point}), {}, keyOf);
        if (knot == m_knots.end() || knot->point != point)
            return {};
        const Vec2 way = normalized(chord);
        const Vec2 best = std::ranges::max({knot->arrival, knot->departure, -knot->arrival, -knot->departure}, {},
                                           [&](Vec2 each) { return dot(each, way); });
        return dot(best, way) >= m_leastCosine ? best : Vec2{};
    }

private:
    static std::pair<double, double> keyOf(const Knot& knot) { return {knot.point.x, knot.point.y}; }

    std::vector<Knot> m_knots;
    double m_leastCosine;
};

} // namespace

Profile profileOf(const Path& path, FillRule rule, int facets, std::size_t mostKnots) {
    Profile profile = flattened(path, facets);
    thin(profile, mostKnots);
    FilledPolygons loops{{}, rule};
    std::vector<Knot> knots;
    for (const Strand& strand : profile) {
        if (!strand.isClosed)
            continue;
        for (const Knot& knot : strand.knots) {
            loops.polygons.points.push_back(knot.point);
            knots.push_back(knot);
        }
        loops.polygons.endContour();
    }
    std::erase_if(profile, [](const Strand& strand) { return strand.isClosed; });

    const Headings headings(std::move(knots), facets);
    clipped(SetOperation::Union, {&loops, 1}).forEachContour([&](std::span<const Point> contour) {
        Strand& strand = profile.emplace_back(Strand{{}, true});
        for (std::size_t i = 0, before = contour.size() - 1; i < contour.size(); before = i++) {
            const Point point = contour[i];
            strand.knots.push_back({point, headings.along(point - contour[before], point),
                                    headings.along(contour[(i + 1) % contour.size()] - point, point)});
        }
    });
    // Crossings have added knots.
    thin(profile, mostKnots);
    return profile;
}

KnotCount::KnotCount(const Path& path) {
    path.walk([&](Point) { ++ends; },
              [&](const Segment& segment) {
                  ++ends;
                  const auto& p = segment.points;
                  if (segment.kind == Segment::Kind::Line)
                      return;
                  const Vec2 middle = p[2] - p[1];
                  turns += fullTurnsBetween(segment.startDirection(), middle) +
                           fullTurnsBetween(middle, segment.endDirection());
              },
              [](bool) {});
}

} // namespace burin::mesh
