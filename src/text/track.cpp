#include "text/track.h"

namespace burin::text {
namespace {

constexpr std::size_t kStationsOnACurve = 128;
constexpr std::size_t kAmpleStations = 1 << 16;

} // namespace

Track::Track(const Path& path) {
    Point start;
    Point reached;
    const auto add = [&](const Segment& segment) {
        if (const double extent = burin::length(segment.hullBounds().size()); extent > 0 && std::isfinite(extent))
            m_segments.push_back(segment);
        reached = segment.end();
    };
    path.walk([&](Point first) { reached = start = first; }, add,
              [&](bool closed) { add(Segment::line(reached, closed ? start : reached)); });
    m_isLoop = !m_segments.empty() && path.closures() == std::vector{true};
    if (m_segments.empty())
        m_segments.push_back(Segment::line(start, start + Vec2{1, 0}));

    const std::size_t curveSteps =
        std::clamp<std::size_t>(kAmpleStations / m_segments.size(), 2, kStationsOnACurve);
    double travelled = 0;
    for (std::size_t index = 0; index < m_segments.size(); ++index) {
        const Segment& segment = m_segments[index];
        const std::size_t steps = segment.kind == Segment::Kind::Line ? 1 : curveSteps;
        Point previous = segment.start();
        for (std::size_t step = 0; step <= steps; ++step) {
            const double t = static_cast<double>(step) / static_cast<double>(steps);
            const Point point = segment.at(t);
            travelled += distance(std::exchange(previous, point), point);
            m_stations.push_back({travelled, index, t});
        }
    }
}

Transform Track::frameAt(double distance) const {
    const double along = m_isLoop ? distance - length() * std::floor(distance / length()) : distance;
    const double within = std::clamp(along, 0.0, length());
    const auto next =
        std::ranges::upper_bound(m_stations.begin() + 1, m_stations.end() - 1, within, {}, &Station::distance);
    const Station& last = next[-1];
    const double step = next->distance - last.distance;
    const double t = std::lerp(last.t, next->t, step > 0 ? (within - last.distance) / step : 0);

    const Segment& segment = m_segments[last.segment];
    Vec2 forwards = normalized(segment.velocity(t));
    if (forwards == Vec2{})
        forwards = t < 0.5 ? segment.startDirection() : segment.endDirection();
    const Point origin = segment.at(t) + forwards * (along - within - distance);
    return {forwards.x, forwards.y, -forwards.y, forwards.x, origin.x, origin.y};
}

Point Track::straightened(Point point, double around) const {
    double least = Rect::kInfinity;
    Point found;
    for (auto to = m_stations.begin() + 1; to != m_stations.end(); ++to) {
        const Station& from = to[-1];
        if (from.segment != to->segment)
            continue;
        const Segment& segment = m_segments[to->segment];
        const Vec2 forwards = normalized(segment.at(to->t) - segment.at(from.t));
        const Vec2 offset = point - segment.at(from.t);
        const double along = dot(offset, forwards);
        const double within = std::clamp(along, 0.0, to->distance - from.distance);
        if (const double gap = burin::length(offset - forwards * within); gap < least) {
            least = gap;
            found = {from.distance + along, cross(forwards, offset)};
        }
    }
    if (m_isLoop)
        found.x += length() * std::round((around - found.x) / length());
    return found;
}

} // namespace burin::text
