#include "geometry/enclosure.h"

#include "geometry/wall_walk.h"

#include <map>
#include <ranges>
#include <unordered_set>

namespace burin {
namespace {

/// A unit vector that no wall of an ordinary drawing runs along.
constexpr Vec2 kRay{0.9999, 0.014141782065920829};

double depthOf(Point point) { return dot(point - Point{}, kRay); }

/// Parts a loop wherever it comes back to a point, and drops the parts that only go out and return.
void addSimpleLoops(const Loop& loop, std::vector<Loop>& loops) {
    Loop open;
    std::multimap<double, std::size_t> starts; // Of the open legs, by depth.
    std::vector<decltype(starts)::iterator> entries;
    const auto closeFrom = [&](std::size_t first) {
        const std::span part = std::span(open).subspan(first);
        if (part.size() > 2)
            loops.emplace_back(part.begin(), part.end());
        for (; open.size() > first; open.pop_back(), entries.pop_back())
            starts.erase(entries.back());
    };
    for (const Leg& leg : loop) {
        entries.push_back(starts.emplace(depthOf(leg.from), open.size()));
        open.push_back(leg);
        const double grain = 2 * grainAt(leg.to);
        const auto end = starts.upper_bound(depthOf(leg.to) + grain);
        const auto met = std::find_if(starts.lower_bound(depthOf(leg.to) - grain), end, [&](const auto& start) {
            return distance(open[start.second].from, leg.to) <= grain;
        });
        if (met != end)
            closeFrom(met->second);
    }
    closeFrom(0);
}

/// Twice the area over the perimeter, which is the width of a strip.
double widthOf(std::span<const Loop> loops) {
    double area = 0;
    double perimeter = 0;
    for (const Loop& loop : loops) {
        area += areaOf(loop);
        for (const Leg& leg : loop)
            perimeter += distance(leg.from, leg.to);
    }
    return perimeter > 0 ? 2 * area / perimeter : 0;
}

class Search {
public:
    Search(Walls& walls, std::ptrdiff_t steps)
        : m_walls(walls), m_rules{steps}, m_world(walls.bounds().inflated(1)) {}

    bool isSpent() const { return m_rules.steps < 0; }

    /// Empty where the region is open.
    std::vector<Loop> loopsAround(Point point) {
        if (!m_world.contains(point) || seesOut(point))
            return {};
        std::vector<Loop> loops = traced(point);
        if (!loops.empty() && widthOf(loops) < m_walls.gap()) {
            m_rules.closesGaps = false;
            if (auto whole = traced(point); !whole.empty() && widthOf(whole) < m_walls.gap())
                return whole;
            m_rules.closesGaps = true;
        }
        liftBridgesToNooks(loops);
        if (auto wider = m_rules.lifted.empty() ? std::vector<Loop>() : traced(point); !wider.empty())
            return wider;
        return loops;
    }

private:
    static Point beyond(const Rect& area, Point from, Vec2 way) { return from + way * length(area.size()); }

    bool seesOut(Point point) {
        WallWalk walk(m_walls, m_rules);
        return std::ranges::any_of(std::array{kRay, -kRay, perpendicular(kRay), -perpendicular(kRay)},
                                   [&](Vec2 way) { return !walk.firstHit(point, beyond(m_world, point, way)); });
    }

    std::vector<Loop> traced(Point point) {
        WallWalk walk(m_walls, m_rules);
        std::vector<Loop> loops;
        // A ray goes from island to island until it meets the loop that runs round them all.
        while (const auto hit = walk.firstHit(point, beyond(m_world, point, kRay))) {
            const Loop loop = walk.loopFrom(*hit, kRay, m_world);
            if (loop.empty())
                break;
            const std::size_t known = loops.size();
            addSimpleLoops(loop, loops);
            const Rect bounds = boundsOf(loop);
            if (loops.size() > known && areaOf(loop) > grainAt(point) * length(bounds.size())) {
                addIslands(walk, bounds, loops);
                return loops;
            }
            point = std::ranges::max(loop, {}, [](const Leg& leg) { return depthOf(leg.from); }).from;
        }
        return {};
    }

    /// An island lies in the region if a ray back from its nearest point meets the region's own side of a wall.
    void addIslands(WallWalk& walk, const Rect& bounds, std::vector<Loop>& loops) {
        std::vector<Point> tips;
        m_walls.forEachRun(bounds, [&](std::span<const Wall> walls) {
            for (std::size_t i = 0; i < walls.size(); ++i) {
                if (i == 0 || walls[i].from != walls[i - 1].to)
                    tips.push_back(walls[i].from);
                tips.back() = std::ranges::min(tips.back(), walls[i].to, {}, depthOf);
            }
            m_rules.steps -= 1 + std::ssize(walls) / 4;
            return !isSpent();
        });
        std::erase_if(tips, [&](Point tip) { return !bounds.contains(tip); });
        std::ranges::sort(tips, {}, depthOf);
        for (const Point tip : tips) {
            if (isSpent() || walk.hasWalked(tip, kRay))
                continue;
            if (const auto hit = walk.firstHit(tip, beyond(bounds, tip, -kRay)); hit && walk.hasWalked(*hit, -kRay))
                addSimpleLoops(walk.loopFrom(tip, kRay, m_world), loops);
        }
    }

    void liftBridgesToNooks(std::span<const Loop> loops) {
        constexpr double kDeepestNook = 20; // In gaps.
        for (const Leg& leg : loops | std::views::join) {
            if (leg.wall->spansGap)
                liftIfToNook(leg, Rect::spanning(leg.from, leg.to).inflated(kDeepestNook * m_walls.gap()));
        }
    }

    /// A nook is narrower than the gap, and may lead on to more of them.
    void liftIfToNook(const Leg& bridge, const Rect& nearby) {
        WalkRules unlifted{m_rules.steps};
        const Loop behind =
            WallWalk(m_walls, unlifted)
                .loopFrom(midpoint(bridge.from, bridge.to), perpendicular(bridge.to - bridge.from), nearby);
        m_rules.steps = unlifted.steps;
        const double width = widthOf(std::span(&behind, 1));
        if (width <= 0 || width >= m_walls.gap() || !WallWalk(m_walls, m_rules).lift(bridge))
            return;
        for (const Leg& leg : behind) {
            if (leg.wall->spansGap)
                liftIfToNook(leg, nearby);
        }
    }

    Walls& m_walls;
    WalkRules m_rules;
    Rect m_world;
};

Path curvesOf(std::span<const Loop> loops) {
    Rect bounds;
    for (const Loop& loop : loops)
        bounds = bounds.united(boundsOf(loop));
    CurveRecovery recovery =
        Walls::newRecovery(2 * std::max(grainAt(bounds.topLeft()), grainAt(bounds.bottomRight())));
    std::unordered_set<const Segment*> sources;
    std::vector<CurveRecovery::Edges> contours;
    for (const Loop& loop : loops) {
        CurveRecovery::Edges& edges = contours.emplace_back();
        for (const auto& [from, to, wall] : loop) {
            if (wall->source && sources.insert(wall->source).second)
                recovery.remember(*wall->source);
            // The curves themselves meet where only their chords needed a bridge.
            if (wall->source || wall->spansGap)
                edges.emplace_back(from, to);
        }
    }
    return recovery.recovered(contours);
}

} // namespace

Enclosure enclosureAt(Walls& walls, Point point, std::ptrdiff_t steps) {
    Search search(walls, steps);
    // A point that lies on a wall counts as just below it and to its right.
    const std::vector<Loop> loops = search.loopsAround(point + Vec2{37, 23} * grainAt(point));
    if (search.isSpent())
        return {Enclosure::Outcome::Unfinished};
    return loops.empty() ? Enclosure{} : Enclosure{Enclosure::Outcome::Closed, curvesOf(loops)};
}

} // namespace burin
