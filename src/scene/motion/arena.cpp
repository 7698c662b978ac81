#include "scene/motion/arena.h"

#include "base/progress.h"
#include "geometry/transform.h"
#include "scene/motion/contact.h"

#include <functional>
#include <utility>

namespace burin::scene {
namespace {

/// A plan lasts about as long as it takes to cross a cell, but at least this many seconds, unless a hit ends it.
constexpr double kShortestPlan = Arena::kSpell / Arena::kHitsInSpell;

/// About one cell for each box, but none much smaller than the boxes are.
int cellsAcross(std::span<const Arena::Entrant> entrants, Vec2 pageSize) {
    double share = 0;
    for (const auto& [box, velocity] : entrants)
        share += std::min(box.width() / pageSize.x, 1.0) * std::min(box.height() / pageSize.y, 1.0);
    return std::max(1, static_cast<int>(std::sqrt(static_cast<double>(entrants.size()) / std::max(share, 1.0))));
}

} // namespace

double Arena::Run::timeToEdge() const {
    if (pace() == 0)
        return Rect::kInfinity;
    // Until one that starts outside has come in, it goes no further out than it started.
    const double low = offset < lane.low - kTouchingDepth ? std::min(lane.low, 0.0) : lane.low;
    const double high = offset > lane.high + kTouchingDepth ? std::max(lane.high, 0.0) : lane.high;
    return std::max(0.0, ((velocity < 0 ? low : high) - offset) / velocity);
}

void Arena::Run::countHit(double time) {
    if (hits++ == 0)
        spellEnd = (std::floor(time / kSpell) + 1) * kSpell;
}

Rect Arena::Body::boxAt(double time) const { return Transform::translation(offsetAt(time))(start.box); }

void Arena::Body::advance(double time) {
    for (Run& run : runs) {
        run.offset += run.pace() * (time - since);
        if (time >= run.spellEnd)
            run.hits = 0;
    }
    since = time;
}

Arena::Arena(std::span<const Entrant> entrants, Vec2 pageSize)
    : m_cellsAcross(cellsAcross(entrants, pageSize)), m_cellSize(pageSize / m_cellsAcross) {
    for (const Entrant& entrant : entrants) {
        const auto [x, y] = lanesOf(entrant.box, pageSize);
        m_bodies.push_back({entrant, {Run{x}, Run{y}}});
    }
}

Vec2 Arena::velocityOf(std::size_t index) const {
    const auto& [x, y] = m_bodies[index].runs;
    return {x.velocity, y.velocity};
}

void Arena::restart() {
    m_hasStarted = false;
    m_events.clear();
    m_eventsKept = 0;
    m_cells.assign(static_cast<std::size_t>(m_cellsAcross) * m_cellsAcross, {});
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        stopIfCancelled();
        Body& body = m_bodies[i];
        const Vec2 velocity = body.start.velocity;
        body = {body.start, {Run{body.runs[0].lane, 0, velocity.x}, Run{body.runs[1].lane, 0, velocity.y}}};
        plan(i, 0);
    }
    m_hasStarted = true;
}

void Arena::runTo(double seconds) {
    if (!m_hasStarted || seconds < m_time)
        restart();
    m_time = seconds;
    while (!m_events.empty() && m_events.front().time <= seconds) {
        stopIfCancelled();
        std::ranges::pop_heap(m_events, std::greater(), &Event::order);
        const Event event = m_events.back();
        m_events.pop_back();
        if (!isVoid(event))
            resolve(event);
    }
}

void Arena::resolve(const Event& event) {
    Body& first = m_bodies[event.first.body];
    Body& second = m_bodies[event.second.body];
    const bool hitsFixed = &first == &second || second.isWall();
    first.advance(event.time);
    second.advance(event.time);
    for (const std::size_t axis : {0, 1}) {
        if (!event.axes[axis])
            continue;
        Run& a = first.runs[axis];
        Run& b = second.runs[axis];
        if (!hitsFixed && !a.isResting() && !b.isResting()) {
            std::swap(a.velocity, b.velocity);
            a.countHit(event.time);
            b.countHit(event.time);
        } else {
            Run& free = a.isResting() && !hitsFixed ? b : a;
            free.velocity = -free.velocity;
            free.countHit(event.time);
        }
    }
    // So that the first plan does not reckon with the second's old course.
    if (!hitsFixed)
        second.plan = 0;
    plan(event.first.body, event.time);
    if (!hitsFixed)
        plan(event.second.body, event.time);
}

Arena::Event Arena::endOfPlan(Ticket ticket) const {
    const Body& body = m_bodies[ticket.body];
    const Vec2 pace = body.pace();
    const double cellsInSecond = std::max(std::abs(pace.x) / m_cellSize.x, std::abs(pace.y) / m_cellSize.y);
    double end = cellsInSecond > 0 ? body.since + std::max(1 / cellsInSecond, kShortestPlan) : Rect::kInfinity;
    for (const Run& run : body.runs)
        end = std::min(end, run.isResting() ? run.spellEnd : body.since + run.timeToEdge());
    const auto isAtEdge = [&](const Run& run) { return body.since + run.timeToEdge() == end; };
    return {end, ticket, ticket, {isAtEdge(body.runs[0]), isAtEdge(body.runs[1])}};
}

void Arena::plan(std::size_t index, double time) {
    Body& body = m_bodies[index];
    body.plan = ++m_plans;
    const Ticket ticket{index, body.plan};
    body.reach = body.boxAt(time);
    if (const Event end = endOfPlan(ticket); end.time < Rect::kInfinity) {
        body.reach = body.reach.united(body.boxAt(end.time));
        schedule(end);
    }
    body.reach = body.reach.inflated(kTouchingDepth);

    const auto cellOf = [this](double at, double side) {
        return static_cast<std::size_t>(std::clamp(at / side, 0.0, m_cellsAcross - 1.0));
    };
    const Rect& reach = body.reach;
    for (std::size_t y = cellOf(reach.top, m_cellSize.y); y <= cellOf(reach.bottom, m_cellSize.y); ++y) {
        for (std::size_t x = cellOf(reach.left, m_cellSize.x); x <= cellOf(reach.right, m_cellSize.x); ++x) {
            std::vector<Ticket>& cell = m_cells[y * m_cellsAcross + x];
            std::erase_if(cell, [this](Ticket other) { return isVoid(other); });
            for (const Ticket other : cell) {
                Body& neighbor = m_bodies[other.body];
                if (std::exchange(neighbor.seenBy, ticket.plan) != ticket.plan && neighbor.reach.intersects(reach))
                    foresee(ticket, other, time);
            }
            cell.push_back(ticket);
        }
    }
}

void Arena::foresee(Ticket ticket, Ticket other, double time) {
    if (m_bodies[ticket.body].isWall())
        std::swap(ticket, other);
    const Body& a = m_bodies[ticket.body];
    const Body& b = m_bodies[other.body];
    if (const auto contact = contactOf(a.boxAt(time), a.pace() - b.pace(), b.boxAt(time)))
        schedule({time + contact->delay, ticket, other, contact->axes});
}

void Arena::schedule(const Event& event) {
    if (m_events.size() > 2 * m_eventsKept + m_bodies.size()) {
        std::erase_if(m_events, [this](const Event& each) { return isVoid(each); });
        std::ranges::make_heap(m_events, std::greater(), &Event::order);
        m_eventsKept = m_events.size();
    }
    m_events.push_back(event);
    std::ranges::push_heap(m_events, std::greater(), &Event::order);
}

} // namespace burin::scene
