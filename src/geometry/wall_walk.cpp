#include "geometry/wall_walk.h"

namespace burin {
namespace {

bool passesThrough(const Wall& wall, Point point) {
    return distance(lerp(wall.from, wall.to, nearestOn(wall, point)), point) <= grainAt(point);
}

auto rankOf(const Wall& wall) {
    return std::tuple(wall.source == nullptr, wall.from.x, wall.from.y, wall.to.x, wall.to.y, &wall);
}

Vec2 headingOf(const Leg& leg) {
    const Vec2 along = leg.wall->to - leg.wall->from;
    return dot(along, leg.to - leg.from) > 0 ? along : -along;
}

} // namespace

double areaOf(std::span<const Leg> loop) {
    double area = 0;
    for (const Leg& leg : loop)
        area += cross(leg.from - loop[0].from, leg.to - loop[0].from) / 2;
    return area;
}

Rect boundsOf(std::span<const Leg> loop) {
    Rect bounds;
    for (const Leg& leg : loop)
        bounds = bounds.united(leg.from);
    return bounds;
}

void WallWalk::gather(Point from, Point to) {
    m_walls.gather(from, to, m_near);
    std::erase_if(m_near, [&](const Wall* wall) { return wall->spansGap && !m_rules.closesGaps; });
    --m_rules.steps;
}

bool WallWalk::isLifted(const Wall& wall, Point point, Point tip) const {
    const auto [begin, end] = m_rules.lifted.equal_range(&wall);
    return std::any_of(begin, end, [&](const auto& entry) {
        const Wall& stretch = entry.second;
        const Vec2 way = normalized(tip - point);
        return passesThrough(stretch, point) &&
               std::max(dot(stretch.from - point, way), dot(stretch.to - point, way)) > grainAt(point);
    });
}

bool WallWalk::lift(const Leg& leg) {
    if (isLifted(*leg.wall, midpoint(leg.from, leg.to), leg.to))
        return false;
    gather(leg.from, leg.to);
    for (const Wall* wall : m_near) {
        if (wall->spansGap && passesThrough(*wall, leg.from) && passesThrough(*wall, leg.to))
            m_rules.lifted.emplace(wall, Wall{leg.from, leg.to});
    }
    return true;
}

std::optional<Point> WallWalk::firstHit(Point from, Point to) {
    constexpr double kFirstStride = 8;
    const Wall line{from, to};
    const double whole = distance(from, to);
    // In ever longer strides, so that no wall is made far beyond the hit.
    for (double begin = 0; begin < 1 && whole > 0 && m_rules.steps >= 0;) {
        const double end = std::min(2 * begin + kFirstStride / whole, 1.0);
        gather(lerp(from, to, begin), lerp(from, to, end));
        double first = Rect::kInfinity;
        for (const Wall* wall : m_near) {
            double t = crossingOf(from, to, *wall).value_or(Rect::kInfinity);
            for (const Point tip : {wall->from, wall->to})
                t = passesThrough(line, tip) ? std::min(t, nearestOn(line, tip)) : t;
            if (t >= first || passesThrough(*wall, from))
                continue;
            if (const Point hit = lerp(from, to, t);
                !isLifted(*wall, hit, wall->from) || !isLifted(*wall, hit, wall->to))
                first = t;
        }
        if (first <= end)
            return lerp(from, to, first);
        begin = end;
    }
    return std::nullopt;
}

std::optional<Leg> WallWalk::turnAt(Point point, Vec2 heading, std::optional<Point> behind) {
    constexpr double kSameWay = 1e-7; // In radians.
    constexpr double kMuchTheSameWay = 0.1;
    gather(point, point);
    std::optional<Leg> best;
    double sharpest = -Rect::kInfinity;
    for (const Wall* wall : m_near) {
        if (!passesThrough(*wall, point))
            continue;
        for (const auto& [tail, tip] : {std::pair{wall->from, wall->to}, {wall->to, wall->from}}) {
            if (distance(point, tip) <= grainAt(point) || dot(tip - point, tip - tail) <= 0 ||
                isLifted(*wall, point, tip))
                continue;
            double turn = std::atan2(cross(heading, tip - tail), dot(heading, tip - tail));
            // A wall that has lain on the last leg all along only leads back, whichever side it leans to.
            const bool isUnderfoot = behind && passesThrough(*wall, *behind);
            if (std::abs(turn) > std::numbers::pi - (isUnderfoot ? kMuchTheSameWay : kSameWay))
                turn = -std::numbers::pi;
            // Of walls that lie on each other, every walk takes the same.
            if (turn > sharpest + kSameWay ||
                (best && turn > sharpest - kSameWay && rankOf(*wall) < rankOf(*best->wall))) {
                sharpest = turn;
                best = {lerp(wall->from, wall->to, nearestOn(*wall, point)), tip, wall};
            }
        }
    }
    return best;
}

std::optional<std::size_t> WallWalk::indexOf(const Leg& leg) const {
    const Vec2 heading = normalized(headingOf(leg));
    const double grain = grainAt(leg.from) / 2;
    std::optional<std::size_t> last;
    for (auto [each, end] = m_legsOn.equal_range(leg.wall); each != end; ++each) {
        const Leg& walked = m_legs[each->second];
        if (dot(walked.to - walked.from, heading) > 0 && dot(leg.from - walked.from, heading) >= -grain &&
            dot(walked.to - leg.from, heading) > grain)
            last = std::max(last.value_or(0), each->second);
    }
    return last;
}

bool WallWalk::hasWalked(Point point, Vec2 heading) {
    const auto leg = turnAt(point, heading);
    return leg && indexOf(*leg);
}

Loop WallWalk::loopFrom(Point point, Vec2 heading, const Rect& area) {
    const std::size_t first = m_legs.size();
    while (m_rules.steps >= 0 && area.contains(point)) {
        auto leg = turnAt(point, heading, m_legs.size() > first ? std::optional(m_legs.back().from) : std::nullopt);
        if (!leg)
            break;
        // A walk that began part of the way along a leg closes on its second.
        if (const auto index = indexOf(*leg))
            return *index < first ? Loop()
                                  : Loop(m_legs.begin() + static_cast<std::ptrdiff_t>(*index), m_legs.end());
        heading = headingOf(*leg);
        point = leg->to = firstHit(leg->from, leg->to).value_or(leg->to);
        m_legsOn.emplace(leg->wall, m_legs.size());
        m_legs.push_back(*leg);
    }
    return {};
}

} // namespace burin
