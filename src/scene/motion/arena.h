#pragma once

#include "scene/motion/lane.h"

#include <cstdint>
#include <span>
#include <vector>

namespace burin::scene {

/// Boxes that bounce off a page's edges and off each other, followed exactly from one hit to the next.
///
/// Those that move exchange their velocities along the axis of contact, and one that starts still is a fixed wall.
/// Two that start overlapping ignore each other until they have parted.
///
/// A box with no room would be hit without end. So time is cut into spells, and one that has had its share of hits
/// along an axis rests on that axis, as a wall, until the next spell.
class Arena {
public:
    static constexpr double kSpell = 1.0 / 16; ///< In seconds.
    static constexpr int kHitsInSpell = 64;

    struct Entrant {
        Rect box;
        Vec2 velocity;
    };

    Arena(std::span<const Entrant> entrants, Vec2 pageSize);

    /// Takes time in proportion to the hits since the last time given, or since the start where that was later.
    /// It can be cancelled (base/progress.h), and called again after that.
    void runTo(double seconds);

    Vec2 offsetOf(std::size_t index) const { return m_bodies[index].offsetAt(m_time); }
    /// With what it keeps while it rests.
    Vec2 velocityOf(std::size_t index) const;

private:
    /// A body's progress along one axis.
    struct Run {
        Lane lane;
        double offset = 0;
        double velocity = 0;
        double spellEnd = 0;
        int hits = 0; ///< In that spell.

        bool isResting() const { return hits >= kHitsInSpell; }
        double pace() const { return isResting() ? 0 : velocity; }
        double timeToEdge() const;
        void countHit(double time);
    };

    struct Body {
        Entrant start;
        std::array<Run, 2> runs;
        double since = 0;       ///< The time of the runs' offsets.
        Rect reach;             ///< Holds it until its next plan.
        std::uint64_t plan = 0; ///< Counts changes of course. What was foreseen on an earlier one is void.
        std::uint64_t seenBy = 0;

        bool isWall() const { return start.velocity == Vec2{}; }
        Vec2 pace() const { return {runs[0].pace(), runs[1].pace()}; }
        Vec2 offsetAt(double time) const { return Vec2{runs[0].offset, runs[1].offset} + pace() * (time - since); }
        Rect boxAt(double time) const;
        void advance(double time);
    };

    /// A body on one of its plans.
    struct Ticket {
        std::size_t body = 0;
        std::uint64_t plan = 0;
    };

    /// A hit between two bodies or, where they are the same, the end of a plan: at the page's edge on any `axes`.
    struct Event {
        double time = 0;
        Ticket first;
        Ticket second;
        std::array<bool, 2> axes{};

        /// At one time faces meet before corners, so that a wall of several boxes is as flat as one.
        auto order() const { return std::pair{time, first.body != second.body && axes[0] && axes[1]}; }
    };

    void restart();
    void resolve(const Event& event);
    void plan(std::size_t index, double time);
    Event endOfPlan(Ticket ticket) const;
    void foresee(Ticket ticket, Ticket other, double time);
    void schedule(const Event& event);
    bool isVoid(Ticket ticket) const { return m_bodies[ticket.body].plan != ticket.plan; }
    bool isVoid(const Event& event) const { return isVoid(event.first) || isVoid(event.second); }

    std::vector<Body> m_bodies;
    double m_time = 0;
    bool m_hasStarted = false;
    std::uint64_t m_plans = 0;

    std::vector<Event> m_events;  ///< A heap, with the earliest on top.
    std::size_t m_eventsKept = 0; ///< When the void ones were last thrown out.

    // A grid over the page, of the plans whose reach touches each cell.
    int m_cellsAcross;
    Vec2 m_cellSize;
    std::vector<std::vector<Ticket>> m_cells;
};

} // namespace burin::scene
