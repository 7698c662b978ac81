#pragma once

#include "geometry/walls.h"

#include <unordered_map>

namespace burin {

/// A stretch of a wall, walked with a region on the right hand.
struct Leg {
    Point from;
    Point to;
    const Wall* wall = nullptr;
};

/// It runs clockwise round a region, and anticlockwise round an island in one.
using Loop = std::vector<Leg>;

/// Positive where it runs clockwise.
double areaOf(std::span<const Leg> loop);
Rect boundsOf(std::span<const Leg> loop);

/// What walks may do.
struct WalkRules {
    std::ptrdiff_t steps = 0; ///< That are left. Once it is negative, every walk ends with nothing.
    bool closesGaps = true;
    std::unordered_multimap<const Wall*, Wall> lifted; ///< Stretches of bridges that do not count.
};

/// Follows walls, taking the sharpest turn to the right wherever they meet. It remembers where it has been.
class WallWalk {
public:
    WallWalk(Walls& walls, WalkRules& rules) : m_walls(walls), m_rules(rules) {}

    /// Where the line from `from` to `to` first meets a wall that does not pass through `from`.
    std::optional<Point> firstHit(Point from, Point to);

    /// Whether the walk that comes to `point` along `heading` has been made.
    bool hasWalked(Point point, Vec2 heading);

    /// That walk, until it closes. Empty where it has been made, or where it leaves `area`.
    Loop loopFrom(Point point, Vec2 heading, const Rect& area);

    /// Has all walks pass over that stretch of a bridge. Returns whether they did not already.
    bool lift(const Leg& leg);

private:
    void gather(Point from, Point to);
    /// Whether `wall` is lifted from `point` on towards `tip`.
    bool isLifted(const Wall& wall, Point point, Point tip) const;
    /// It reaches to the end of its wall. The leg before it began at `behind`.
    std::optional<Leg> turnAt(Point point, Vec2 heading, std::optional<Point> behind = {});
    std::optional<std::size_t> indexOf(const Leg& leg) const;

    Walls& m_walls;
    WalkRules& m_rules;
    std::vector<const Wall*> m_near;
    std::vector<Leg> m_legs;
    std::unordered_multimap<const Wall*, std::size_t> m_legsOn;
};

} // namespace burin
