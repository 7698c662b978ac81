#include "editor/drawing/edges.h"

#include "base/match.h"
#include "document/node.h"
#include "editor/shaping/sweeps.h"
#include "scene/origin.h"

namespace burin {
namespace {

/// Of the radius. The cubics that other programs draw circles with stray by 0.03%.
constexpr double kRoundness = 5e-4;

std::optional<Edge> edgeOf(const Segment& segment) {
    if (segment.kind == Segment::Kind::Line)
        return Line{segment.start(), segment.end()};
    const auto arc = Arc::through(segment.start(), segment.at(0.5), segment.end());
    const auto isOn = [&](double t) {
        const double stray = std::abs(distance(arc->center, segment.at(t)) - arc->radii.x);
        return stray <= kRoundness * std::min(arc->radii.x, distance(segment.start(), segment.end()));
    };
    return arc && isOn(0.25) && isOn(0.75) ? std::optional<Edge>(*arc) : std::nullopt;
}

/// Lengthens `edge` by `next`, where that goes on round the same circle.
bool extend(Edge& edge, const Edge& next) {
    auto* arc = std::get_if<Arc>(&edge);
    const auto* more = std::get_if<Arc>(&next);
    if (!arc || !more || arc->sweep.degrees * more->sweep.degrees < 0 ||
        distance(arc->center, more->center) > 4 * kRoundness * arc->radii.x ||
        distance(arc->pointAt(arc->start + arc->sweep), more->pointAt(more->start)) > 4 * kRoundness * arc->radii.x)
        return false;
    const double sweep = (arc->sweep + more->sweep).degrees;
    arc->sweep = {std::abs(sweep) > 359.9 ? std::copysign(360, sweep) : sweep};
    return true;
}

std::vector<Edge> edgesOf(const Path& path) {
    std::vector<Edge> edges;
    std::size_t first = 0;
    Point start;
    Point last;
    const auto add = [&](const Segment& segment) {
        last = segment.end();
        const auto edge = edgeOf(segment);
        if (edge && segment.start() != last && (edges.size() == first || !extend(edges.back(), *edge)))
            edges.push_back(*edge);
    };
    const auto begin = [&](Point point) {
        first = edges.size();
        start = last = point;
    };
    path.walk(begin, add, [&](bool closed) {
        if (closed && distance(last, start) > 1e-9)
            add(Segment::line(last, start));
        if (closed && edges.size() > first + 1 && extend(edges.back(), edges[first]))
            edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(first));
    });
    return edges;
}

class Finder {
public:
    explicit Finder(const Pointer& pointer) : m_pointer(pointer), m_least(pointer.reach()) {}

    void search(const scene::Item& item, const Transform& toDocument) {
        if (!toDocument(item.bounds).inflated(m_pointer.reach()).contains(m_pointer.position))
            return;
        const auto* node = nodeOf(item);
        // A solid's edges do not lie along its outline, and are not seen at their true lengths.
        if (node && node->solid)
            return;
        if (node && !node->as<Group>()) {
            match(
                node->content, [](const Group&) {}, [](const Text&) {}, [](const Dimension&) {},
                [&](const Mark& mark) { m_isOnPoint |= isClose((toDocument * item.transform)(mark.position), 2); },
                [&](const auto& shape) { consider(pathOf(shape)->transformed(toDocument * item.transform)); });
        } else if (const auto* group = std::get_if<scene::Group>(&item.content)) {
            for (const scene::ItemPtr& child : group->children)
                search(*child, toDocument * item.transform);
        }
    }

    std::optional<Edge> found() const { return m_isOnPoint ? std::nullopt : m_nearest; }

private:
    bool isClose(Point point, double reaches) const {
        return distance(point, m_pointer.position) <= reaches * m_pointer.reach();
    }

    void consider(const Path& path) {
        for (const Edge& edge : edgesOf(path)) {
            const Point nearest = std::visit([this](const auto& form) { return nearestOn(form); }, edge);
            if (const double away = distance(nearest, m_pointer.position); away <= m_least) {
                m_least = away;
                m_nearest = edge;
            }
        }
    }

    /// The middle of a short edge must stay within reach.
    void noteEnds(Point from, Point to, double span) {
        const double reaches = std::min(2.0, span / m_pointer.reach() / 3);
        m_isOnPoint |= isClose(from, reaches) || isClose(to, reaches);
    }

    Point nearestOn(const Line& line) {
        const Vec2 along = line.to - line.from;
        noteEnds(line.from, line.to, length(along));
        return line.from +
               along * std::clamp(dot(m_pointer.position - line.from, along) / dot(along, along), 0.0, 1.0);
    }

    Point nearestOn(const Arc& arc) {
        if (std::abs(arc.sweep.degrees) < 360)
            noteEnds(arc.pointAt(arc.start), arc.pointAt(arc.start + arc.sweep),
                     arc.radii.x * std::abs(arc.sweep.radians()));
        return arc.pointAt(nearestAngle(arc, m_pointer.position));
    }

    Pointer m_pointer;
    double m_least;
    std::optional<Edge> m_nearest;
    bool m_isOnPoint = false;
};

} // namespace

std::optional<Edge> edgeAt(const scene::Item& root, const Pointer& pointer) {
    if (pointer.isExact)
        return std::nullopt;
    Finder finder(pointer);
    finder.search(root, {});
    return finder.found();
}

Angle nearestAngle(const Arc& arc, Point point) {
    const Angle middle = arc.start + arc.sweep * 0.5;
    const double half = std::abs(arc.sweep.degrees) / 2;
    return tidied(middle +
                  Angle{std::clamp(std::remainder((angleOn(arc, point) - middle).degrees, 360), -half, half)});
}

} // namespace burin
