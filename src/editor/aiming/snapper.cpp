#include "editor/aiming/snapper.h"

#include "editor/aiming/steps.h"
#include "geometry/proximity.h"

namespace burin {
namespace {

constexpr std::size_t kMostRails = 12;

/// The part of an endless line that is near `position`.
Segment stretchOf(Point through, Vec2 along, Point position, double reach) {
    const Point foot = through + along * dot(position - through, along);
    return Segment::line(foot - along * reach, foot + along * reach);
}

Point footOn(const Segment& segment, Point position) { return segment.at(nearestOn(segment, position)); }

/// Of the catches within reach, keeps the nearest.
class Nearest {
public:
    Nearest(Point position, double reach) : m_position(position), m_reach(reach) {}

    void offer(const Catch& offered) {
        const double gap = distance(offered.at, m_position);
        const bool isSame = m_best && distance(offered.at, m_best->at) < 1e-4 * m_reach;
        if (gap <= m_reach &&
            (isSame ? offered.kind < m_best->kind : !m_best || gap < distance(m_best->at, m_position)))
            m_best = offered;
    }
    const std::optional<Catch>& best() const { return m_best; }

private:
    Point m_position;
    double m_reach;
    std::optional<Catch> m_best;
};

} // namespace

Snapper::Snapper(const Document& document, Surroundings around, const Snapping& snapping, double pixel,
                 bool drawsHairline)
    : m_document(document), m_around(std::move(around)), m_snapping(snapping), m_pixel(pixel),
      m_keepsToPixels(snapping.isOn && document.smoothing.method == Antialiasing::None),
      m_origin(m_keepsToPixels && drawsHairline ? Point{0.5, 0.5} : Point{}) {
    m_around.boxes.push_back(document.page.rect());
}

double Snapper::step() const { return m_keepsToPixels ? 1 : handStep(m_document.units, m_pixel); }

std::vector<Snapper::Rail> Snapper::drawnRailsNear(Point position, double reach) const {
    std::vector<Rail> rails;
    const Rect area = Rect{}.united(position).inflated(reach);
    const auto offer = [&](SnapKind kind, const Segment& segment) {
        if (rails.size() < kMostRails && segment.hullBounds().intersects(area) &&
            distance(footOn(segment, position), position) <= reach)
            rails.push_back({kind, segment});
    };
    if (m_snapping.takes(SnapKind::Guide)) {
        for (const Guide& guide : m_document.guides)
            offer(SnapKind::Guide, stretchOf(guide.through, direction(guide.angle), position, 4 * reach));
    }
    for (const Segment& segment : m_around.segments)
        offer(SnapKind::Path, segment);
    return rails;
}

std::optional<Catch> Snapper::nearestPoint(Point position, std::optional<Point> anchor) const {
    Nearest nearest(position, kPointReach * m_pixel);
    const auto offer = [&](SnapKind kind, Point at) {
        if (m_snapping.takes(kind))
            nearest.offer({kind, at});
    };
    for (const auto& [kind, at] : m_around.landmarks)
        offer(kind, at);
    for (const Point corner : m_document.page.rect().corners())
        offer(SnapKind::Endpoint, corner);
    const std::vector<Rail> rails = drawnRailsNear(position, kPointReach * m_pixel);
    for (std::size_t i = 0; i < rails.size(); ++i) {
        const Segment& segment = rails[i].segment;
        for (const Rail& other : std::span(rails).first(i)) {
            if (const auto crossing = crossingNear(segment, other.segment, position))
                offer(SnapKind::Intersection, *crossing);
        }
        if (!anchor || distance(*anchor, position) < 2 * kPointReach * m_pixel)
            continue;
        for (const double t : squareTo(segment, *anchor))
            offer(SnapKind::Perpendicular, segment.at(t));
        for (const double t : tangentFrom(segment, *anchor))
            offer(SnapKind::Tangent, segment.at(t));
    }
    return nearest.best();
}

std::vector<Snapper::Rail> Snapper::railsNear(Point position) const {
    const double reach = kLineReach * m_pixel;
    std::vector<Rail> rails = drawnRailsNear(position, reach);
    std::erase_if(rails, [&](const Rail& rail) { return !m_snapping.takes(rail.kind); });
    // These would take points off a grid that the user has asked for.
    if (m_snapping.takes(SnapKind::Alignment) && !lattice(position)) {
        for (const Rect& box : m_around.boxes) {
            const Point closest{std::clamp(position.x, box.left, box.right),
                                std::clamp(position.y, box.top, box.bottom)};
            const auto offer = [&](Point source, Vec2 along) {
                if (std::abs(cross(position - source, along)) <= reach)
                    rails.push_back({SnapKind::Alignment, stretchOf(source, along, position, 4 * reach), source});
            };
            offer(box.center(), {0, 1});
            offer(box.center(), {1, 0});
            for (const Point corner : {box.topLeft(), box.bottomRight()}) {
                offer({corner.x, closest.y}, {0, 1});
                offer({closest.x, corner.y}, {1, 0});
            }
        }
    }
    std::ranges::sort(rails, {}, [&](const Rail& rail) {
        return std::pair(rail.kind, distance(footOn(rail.segment, position), position));
    });
    return rails;
}

std::optional<Catch> Snapper::lattice(Point position) const {
    if (m_snapping.takes(SnapKind::Grid))
        return Catch{SnapKind::Grid, roundedTo(gridStep(m_document.grid, m_pixel), position)};
    if (m_snapping.takes(SnapKind::Pixel))
        return Catch{SnapKind::Pixel, roundedTo(1, position)};
    return std::nullopt;
}

std::vector<Snapper::Rail> Snapper::gridRailsNear(Point position) const {
    const auto corner = lattice(position);
    if (!corner)
        return {};
    const double reach = 4 * (distance(corner->at, position) + kLineReach * m_pixel);
    return {{corner->kind, stretchOf(corner->at, {1, 0}, position, reach)},
            {corner->kind, stretchOf(corner->at, {0, 1}, position, reach)}};
}

Snapped Snapper::onRail(const Rail& rail, std::span<const Rail> others, Point position, Point origin) const {
    const Point foot = footOn(rail.segment, position);
    const auto withCrossing = [&](std::span<const Rail> crossers, double reach) -> std::optional<Snapped> {
        Nearest nearest(foot, reach);
        for (const Rail& other : crossers) {
            if (const auto crossing = crossingNear(rail.segment, other.segment, foot))
                nearest.offer({other.kind, *crossing, other.source});
        }
        if (const auto& second = nearest.best())
            return Snapped{second->at, {{rail.kind, second->at, rail.source}, *second}};
        return std::nullopt;
    };
    if (auto crossed = withCrossing(others, kPointReach * m_pixel))
        return *crossed;
    if (auto crossed = withCrossing(gridRailsNear(foot), Rect::kInfinity))
        return *crossed;

    // Along a line that is level, upright or diagonal a coordinate is kept round, and along others the length.
    Point at = foot;
    if (rail.segment.kind == Segment::Kind::Line) {
        const Point start = rail.source.value_or(rail.segment.start());
        const Vec2 along = rail.segment.startDirection();
        const Point round = origin + roundedTo(step(), foot - origin);
        if (along.x == 0)
            at = {start.x, round.y};
        else if (along.y == 0)
            at = {round.x, start.y};
        else if (std::abs(std::abs(along.x) - std::abs(along.y)) < 1e-9)
            at = {round.x, start.y + (round.x - start.x) * (along.x * along.y < 0 ? -1 : 1)};
        else if (rail.kind == SnapKind::Angle)
            at = start + along * roundedTo(step(), dot(foot - start, along));
    }
    return {at, {{rail.kind, at, rail.source}}};
}

Snapped Snapper::loose(Point position, Point origin) const {
    if (const auto corner = lattice(position))
        return {corner->at, {*corner}};
    return {origin + roundedTo(step(), position - origin)};
}

Snapped Snapper::point(Point position, std::optional<Point> anchor) const {
    if (const auto caught = nearestPoint(position, anchor))
        return {caught->at, {*caught}};
    std::vector<Rail> rails = railsNear(position);
    const double reach = kLineReach * m_pixel;
    if (anchor && m_snapping.takes(SnapKind::Angle) && !lattice(position) &&
        distance(*anchor, position) > 4 * reach) {
        const Vec2 along = direction({roundedTo(45, angleOf(position - *anchor).degrees)});
        // Before what is only in line, since a line that is nearly level is surely meant to be.
        if (std::abs(cross(position - *anchor, along)) <= reach)
            rails.insert(std::ranges::find(rails, SnapKind::Alignment, &Rail::kind),
                         {SnapKind::Angle, stretchOf(*anchor, along, position, 4 * reach), anchor});
    }
    const Point origin = anchor.value_or(m_origin);
    return rails.empty() ? loose(position, origin)
                         : onRail(rails.front(), std::span(rails).subspan(1), position, origin);
}

Snapped Snapper::along(Point position, Point anchor, Angle angle) const {
    const Vec2 way = direction(angle);
    const Point foot = anchor + way * dot(position - anchor, way);
    // A point that is off the line still tells how far along it to go.
    for (const Point near : {foot, position}) {
        const auto caught = nearestPoint(near, {});
        const bool isOnLine = caught && std::abs(cross(caught->at - anchor, way)) < 1e-6 * m_pixel;
        if (isOnLine)
            return {caught->at, {*caught}};
        if (caught && near == position && near != foot) {
            const Point at = anchor + way * dot(caught->at - anchor, way);
            return {at, {{caught->kind, at, caught->at}}};
        }
    }
    const double reach = 4 * kPointReach * m_pixel + gridStep(m_document.grid, m_pixel);
    const Rail ray{SnapKind::Angle, stretchOf(anchor, way, position, reach), anchor};
    Snapped snapped = onRail(ray, railsNear(foot), position, anchor);
    snapped.catches.erase(snapped.catches.begin());
    return snapped;
}

std::optional<std::pair<Catch, Point>> Snapper::edgeCaught(const Rect& box, Vec2 offset,
                                                           double Point::* axis) const {
    std::optional<std::pair<Catch, Point>> nearest;
    double least = Rect::kInfinity;
    for (const Point own : {box.topLeft(), box.center(), box.bottomRight()}) {
        for (const Rail& rail : railsNear(own + offset)) {
            const Segment& line = rail.segment;
            const double miss = std::abs(line.start().*axis - (own + offset).*axis);
            if (rail.kind != SnapKind::Path && line.start().*axis == line.end().*axis && miss < least) {
                least = miss;
                nearest = {Catch{rail.kind, line.start(), rail.source}, own};
            }
        }
    }
    return nearest;
}

Snapped Snapper::moved(std::span<const Point> points, const Rect& box, Vec2 offset, bool keepsDirection) const {
    std::optional<Snapped> best;
    const auto miss = [&](const Snapped& snapped) { return length(snapped.point - Point{} - offset); };
    for (const Point own : points) {
        const auto caught = nearestPoint(own + offset, {});
        if (!caught || (keepsDirection && std::abs(cross(caught->at - own, normalized(offset))) > 1e-6 * m_pixel))
            continue;
        if (const Snapped snapped{Point{} + (caught->at - own), {*caught}}; !best || miss(snapped) < miss(*best))
            best = snapped;
    }
    if (best)
        return *best;

    Snapped result{Point{} + roundedTo(step(), offset)};
    if (box.isNull() || (keepsDirection && offset.x != 0 && offset.y != 0))
        return result;
    const Point lead = points.empty() ? box.topLeft() : points.front();
    for (const auto axis : {&Point::x, &Point::y}) {
        if (keepsDirection && (Point{} + offset).*axis == 0)
            continue;
        auto edge = edgeCaught(box, offset, axis);
        if (const auto corner = lattice(lead + offset); corner && !edge)
            edge = {*corner, lead};
        if (edge) {
            result.point.*axis = edge->first.at.*axis - edge->second.*axis;
            result.catches.push_back({edge->first.kind, edge->second, edge->first.source});
        }
    }
    for (Catch& caught : result.catches)
        caught.at = caught.at + (result.point - Point{});
    return result;
}

} // namespace burin
