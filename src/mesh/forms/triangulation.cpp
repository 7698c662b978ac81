#include "mesh/forms/triangulation.h"

#include "geometry/transform.h"

#include <set>
#include <utility>

// A line sweeps from left to right. Between the sides that it meets lie strips, and each strip within the polygon
// keeps the chain of corners that triangles have yet to be cut from. "Above" means towards +y.

namespace burin::mesh {
namespace {

/// Of a corner, in the order of the sweep.
using Rank = std::uint32_t;
using Side = std::pair<Rank, Rank>;

struct Chain {
    std::vector<Rank> corners; ///< None outside the polygon.
    bool isOnFloor = false;    ///< Whether all but the first lie on the lower side of the strip.
};

struct Strip {
    Chain lower;
    Chain upper; ///< Only where two strips have just merged.
};

struct Floor {
    Rank from = 0;
    Rank to = 0;
    mutable Strip strip; ///< Above it.
};

/// Floors are never compared with each other: they stay where they are put, so no rounding can upset their order.
struct Beneath {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name.

    const std::vector<Point>* points;

    bool operator()(const Floor&, const Floor&) const { return false; }
    bool operator()(const Floor& floor, Point point) const {
        const Point from = (*points)[floor.from];
        return cross((*points)[floor.to] - from, point - from) > 0;
    }
};

class Sweep {
public:
    Sweep(const std::vector<Point>& points, double reach)
        : m_points(points), m_reach(reach), m_floors(Beneath{&points}), m_arrivals(points.size()) {}

    /// `targets` are where the sides that start at `corner` end.
    void pass(Rank corner, std::vector<Rank>& targets) {
        if (targets.empty() && m_arrivals[corner].count == 0)
            return;
        const auto [first, last] = floorsAt(corner);
        Strip& below = first == m_floors.begin() ? m_outside : std::prev(first)->strip;
        Strip parts =
            first == last ? split(std::move(below), corner) : Strip{meet(std::move(below), corner, false)};
        for (auto floor = first; floor != last; ++floor) {
            if (floor->to != corner) {
                targets.push_back(floor->to);
                --m_arrivals[floor->to].count;
                ++m_bends;
            }
            if (std::next(floor) == last) {
                parts.upper = meet(std::move(floor->strip), corner, true);
            } else {
                close(floor->strip.lower, corner);
                close(floor->strip.upper, corner);
            }
        }
        m_floors.erase(first, last);

        std::ranges::sort(targets, {}, [&](Rank target) {
            const Vec2 way = m_points[target] - m_points[corner];
            return way.y / (way.x + std::abs(way.y));
        });
        bool isInside = !parts.lower.corners.empty();
        for (const Rank& target : targets) {
            isInside = !isInside;
            Chain chain = &target == &targets.back() ? std::exchange(parts.upper, {})
                                                     : Chain{std::vector<Rank>(isInside ? 1 : 0, corner)};
            m_arrivals[target].one = m_floors.insert(last, {corner, target, {std::move(chain)}});
            ++m_arrivals[target].count;
        }
        below = std::move(parts);
    }

    /// How often a side was led through a corner that it touched or crossed.
    std::size_t bends() const { return m_bends; }
    std::vector<Triple> triangles() && { return std::move(m_triangles); }

private:
    using Floors = std::multiset<Floor, Beneath>;
    using Place = Floors::iterator;

    struct Arrivals {
        Place one;
        std::size_t count = 0;
    };

    bool touches(const Floor& floor, Rank corner) const {
        const Vec2 way = m_points[floor.to] - m_points[floor.from];
        const Vec2 offset = m_points[corner] - m_points[floor.from];
        return length(offset - way * std::clamp(dot(offset, way) / dot(way, way), 0.0, 1.0)) <= m_reach;
    }

    /// Those that end at `corner`, any between them, and any that touch it.
    std::pair<Place, Place> floorsAt(Rank corner) {
        const auto [one, count] = m_arrivals[corner];
        auto first = count > 0 ? one : m_floors.lower_bound(m_points[corner]);
        auto last = first;
        std::size_t found = 0;
        for (auto down = first, up = first; found < count;) {
            const bool isAbove = up != m_floors.end() && up->to == corner;
            const bool isBelow = down != m_floors.begin() && std::prev(down)->to == corner;
            up = up == m_floors.end() ? up : std::next(up);
            down = down == m_floors.begin() ? down : std::prev(down);
            last = isAbove ? up : last;
            first = isBelow ? down : first;
            found += int{isAbove} + int{isBelow};
        }
        while (first != m_floors.begin() && touches(*std::prev(first), corner))
            --first;
        while (last != m_floors.end() && touches(*last, corner))
            ++last;
        return {first, last};
    }

    Triple earOf(const Chain& chain, Rank corner) const {
        const Rank a = chain.corners.end()[-2];
        const Rank b = chain.corners.back();
        return chain.isOnFloor ? Triple{a, b, corner} : Triple{b, a, corner};
    }

    void close(Chain& chain, Rank corner) {
        for (; chain.corners.size() > 1; chain.corners.pop_back())
            m_triangles.push_back(earOf(chain, corner));
    }

    Chain extended(Chain chain, Rank corner, bool isOnFloor) {
        if (chain.corners.empty())
            return chain;
        if (chain.isOnFloor != isOnFloor) {
            const Rank latest = chain.corners.back();
            close(chain, corner);
            chain.corners[0] = latest;
            chain.isOnFloor = isOnFloor;
        }
        for (; chain.corners.size() > 1; chain.corners.pop_back()) {
            const Triple ear = earOf(chain, corner);
            if (cross(m_points[ear[1]] - m_points[ear[0]], m_points[ear[2]] - m_points[ear[0]]) <= 0)
                break;
            m_triangles.push_back(ear);
        }
        chain.corners.push_back(corner);
        return chain;
    }

    /// Where `corner` lies on the strip's floor or ceiling.
    Chain meet(Strip strip, Rank corner, bool isOnFloor) {
        if (isOnFloor && !strip.upper.corners.empty())
            std::swap(strip.lower, strip.upper);
        close(strip.upper, corner);
        return extended(std::move(strip.lower), corner, isOnFloor);
    }

    /// Where `corner` lies within the strip.
    Strip split(Strip strip, Rank corner) {
        if (strip.upper.corners.empty() && !strip.lower.corners.empty()) {
            strip.upper.corners = {strip.lower.corners.back()};
            if (strip.lower.isOnFloor)
                std::swap(strip.lower, strip.upper);
        }
        return {extended(std::move(strip.lower), corner, false), extended(std::move(strip.upper), corner, true)};
    }

    const std::vector<Point>& m_points;
    double m_reach;
    Floors m_floors;
    Strip m_outside;
    std::vector<Arrivals> m_arrivals;
    std::vector<Triple> m_triangles;
    std::size_t m_bends = 0;
};

/// In order, each from left to right.
std::vector<Side> sidesOf(const std::vector<Rank>& ring) {
    std::vector<Side> all;
    Rank from = ring.back();
    for (const Rank to : ring) {
        if (from != to)
            all.emplace_back(std::min(from, to), std::max(from, to));
        from = to;
    }
    std::ranges::sort(all);
    std::vector<Side> odd;
    for (const Side& side : all) {
        if (!odd.empty() && odd.back() == side)
            odd.pop_back();
        else
            odd.push_back(side);
    }
    return odd;
}

std::vector<Triple> fanOf(std::size_t corners) {
    std::vector<Triple> fan;
    for (std::uint32_t i = 2; i < corners; ++i)
        fan.push_back({0, i - 1, i});
    return fan;
}

} // namespace

std::vector<Triple> triangulated(std::span<const Point> ring) {
    if (ring.size() < 3)
        return {};
    // Along a side that is upright but for rounding, the order of the corners would mean nothing.
    static const Transform kAskew = Transform::rotation({7.3186});
    std::vector<std::pair<std::pair<double, double>, std::uint32_t>> order;
    double extent = 0;
    for (std::uint32_t i = 0; i < ring.size(); ++i) {
        const Point point = kAskew(ring[i]);
        order.push_back({{point.x, point.y}, i});
        extent = std::max({extent, std::abs(point.x), std::abs(point.y)});
    }
    std::ranges::sort(order);
    std::vector<Point> points;
    std::vector<std::uint32_t> indexes;
    std::vector<Rank> ranks(ring.size());
    for (const auto& [place, index] : order) {
        if (const Point point{place.first, place.second}; points.empty() || points.back() != point) {
            points.push_back(point);
            indexes.push_back(index);
        }
        ranks[index] = static_cast<Rank>(points.size() - 1);
    }

    const std::vector<Side> sides = sidesOf(ranks);
    Sweep sweep(points, extent * std::numeric_limits<float>::epsilon());
    std::vector<Rank> targets;
    auto side = sides.begin();
    for (Rank corner = 0; corner < points.size(); ++corner) {
        for (targets.clear(); side != sides.end() && side->first == corner; ++side)
            targets.push_back(side->second);
        sweep.pass(corner, targets);
        // Only a scribble crosses itself this often, and it would take quadratic time.
        if (sweep.bends() > 4 * ring.size())
            return fanOf(ring.size());
    }
    std::vector<Triple> triangles = std::move(sweep).triangles();
    for (Triple& triangle : triangles)
        triangle = {indexes[triangle[0]], indexes[triangle[1]], indexes[triangle[2]]};
    return triangles;
}

} // namespace burin::mesh
