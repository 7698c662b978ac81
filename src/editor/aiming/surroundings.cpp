#include "editor/aiming/surroundings.h"

#include "base/match.h"
#include "editor/solids/features.h"
#include "editor/state.h"
#include "scene/build.h"
#include "scene/near.h"
#include "scene/origin.h"
#include "scene/query.h"

#include <queue>

namespace burin {
namespace {

constexpr std::size_t kMostTouching = 500;
constexpr std::size_t kMostNearby = 12;
constexpr std::size_t kMostSegments = 20'000;
constexpr Rect kEverywhere{-Rect::kInfinity, -Rect::kInfinity, Rect::kInfinity, Rect::kInfinity};

double gapBetween(const Rect& a, const Rect& b) {
    return std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom, 0.0});
}

/// Finds the objects and groups whose bounds touch an area, frontmost first, and the few nearest of the rest.
class Search {
public:
    struct Found {
        double gap;
        const scene::Item* item;
        Transform parentToDocument;

        bool operator<(const Found& other) const { return gap < other.gap; }
    };

    Search(const Rect& area, const Rect& sight, const Selection& ignored)
        : m_area(area), m_sight(sight.united(area)), m_ignored(ignored) {}

    std::vector<Found> within(const scene::Item& root) && {
        visit(root, {}, false);
        for (; !m_nearby.empty(); m_nearby.pop())
            m_touching.push_back(m_nearby.top());
        return std::move(m_touching);
    }

private:
    void visit(const scene::Item& item, const Transform& parentToDocument, bool isInLayer) {
        const Rect bounds = parentToDocument(item.bounds);
        const double gap = gapBetween(bounds, m_area);
        const bool isFull = m_nearby.size() == kMostNearby;
        if ((isFull && gap >= m_nearby.top().gap) || !bounds.intersects(m_sight) ||
            m_touching.size() == kMostTouching || m_ignored.contains(item.node))
            return;
        if (item.node != 0 && isInLayer) {
            if (gap == 0) {
                m_touching.push_back({gap, &item, parentToDocument});
            } else {
                if (isFull)
                    m_nearby.pop();
                m_nearby.push({gap, &item, parentToDocument});
            }
        }
        if (item.node != 0 && !scene::showsMembers(*nodeOf(item)))
            return;
        const Transform toDocument = parentToDocument * item.transform;
        const Rect near = isFull ? m_area.inflated(m_nearby.top().gap).intersected(m_sight) : m_sight;
        const auto visitChild = [&](const scene::Item& child) {
            if (child.node != 0 || !isShadow(std::get<scene::Group>(child.content)))
                visit(child, toDocument, isInLayer || item.node != 0);
        };
        scene::forEachNear(std::get<scene::Group>(item.content), toDocument, near, visitChild);
    }

    Rect m_area;
    Rect m_sight;
    const Selection& m_ignored;
    std::vector<Found> m_touching;
    std::priority_queue<Found> m_nearby;
};

bool isWithinSweep(const Arc& arc, Angle angle) {
    const double turned = (angle - arc.start).degrees * (arc.sweep.degrees < 0 ? -1 : 1);
    return turned - 360 * std::floor(turned / 360) <= std::abs(arc.sweep.degrees);
}

/// The centre of the ellipse that a conic is part of.
std::optional<Point> centerOf(const Segment& segment) {
    const double squared = segment.weight * segment.weight;
    if (segment.kind != Segment::Kind::Conic || squared > 1 - 1e-9)
        return std::nullopt;
    const Point middle = midpoint(segment.start(), segment.end());
    return middle + (middle - segment.points[1]) * (squared / (1 - squared));
}

/// A solid catches where it shows, rather than along its flat outline.
void addSolid(const scene::Item& item, const Transform& parentToDocument, const Rect& area, Surroundings& around) {
    const SolidFeatures features = featuresOf(item, parentToDocument);
    if (features.center && area.contains(*features.center))
        around.landmarks.push_back({SnapKind::Center, *features.center});
    for (const Segment& edge : features.edges)
        around.add(Line{edge.start(), edge.end()}, {}, area);
}

} // namespace

void Surroundings::add(const Content& content, const Transform& toDocument, const Rect& area) {
    using enum SnapKind;
    const auto note = [&](SnapKind kind, Point own) {
        if (const Point at = toDocument(own); area.contains(at))
            landmarks.push_back({kind, at});
    };
    const auto follow = [&](const burin::Path& path, bool hasLandmarks) {
        Point start;
        Point last;
        const auto take = [&](Segment segment) {
            last = segment.end();
            if (hasLandmarks) {
                note(Endpoint, last);
                if (const auto center = centerOf(segment))
                    note(Center, *center);
                note(Midpoint, segment.at(0.5));
            }
            std::ranges::transform(segment.points, segment.points.begin(), toDocument);
            if (segments.size() < kMostSegments && segment.hullBounds().intersects(area))
                segments.push_back(segment);
        };
        const auto begin = [&](Point point) {
            start = last = point;
            if (hasLandmarks)
                note(Endpoint, point);
        };
        path.walk(begin, take, [&](bool closed) {
            if (closed && last != start)
                take(Segment::line(last, start));
        });
    };
    const auto followArc = [&](const Arc& arc) {
        note(Center, arc.center);
        for (const double quarter : {0, 90, 180, 270}) {
            if (isWithinSweep(arc, {quarter}))
                note(Quadrant, arc.pointAt({quarter}));
        }
        follow(*pathOf(arc), false);
    };
    match(
        content, [](const Group&) {},
        [&](const Text& text) {
            if (!text.isOnPath())
                note(Endpoint, text.origin);
        },
        [&](const Mark& mark) { note(Endpoint, mark.position); },
        // So that the next dimension can be put in line with this one.
        [&](const Dimension& dimension) { follow(*pathOf(dimension), false); },
        [&](const Ellipse& ellipse) { followArc({ellipse.center, ellipse.radii, {}, {360}}); },
        [&](const Arc& arc) {
            note(Endpoint, arc.pointAt(arc.start));
            note(Endpoint, arc.pointAt(arc.start + arc.sweep));
            note(Midpoint, arc.pointAt(arc.start + arc.sweep * 0.5));
            followArc(arc);
        },
        [&](const Star& star) {
            note(Center, star.center);
            follow(*pathOf(star), true);
        },
        [&](const Rectangle& rectangle) {
            note(Center, rectangle.rect.center());
            follow(*pathOf(rectangle), true);
        },
        [&](const auto& shape) { follow(*pathOf(shape), true); });
}

Surroundings surroundingsOf(const scene::Item& root, const Rect& area, const Rect& sight,
                            const Selection& ignored) {
    // Past this, something would always be in line.
    constexpr std::size_t kMostBoxes = 2 * kMostNearby;
    Surroundings around;
    for (const auto& [gap, item, parentToDocument] : Search(area, sight, ignored).within(root)) {
        const Node& node = *nodeOf(*item);
        if (node.solid)
            addSolid(*item, parentToDocument, area, around);
        else
            around.add(node.content, parentToDocument * node.transform, area);
        if (around.boxes.size() == kMostBoxes || node.as<Dimension>())
            continue;
        if (const auto* mark = node.as<Mark>())
            around.boxes.push_back(Rect{}.united((parentToDocument * node.transform)(mark->position)));
        else if (!holdsAny(node, ignored))
            around.boxes.push_back(parentToDocument(scene::geometryBounds(*item, {node.id})));
    }
    std::erase_if(around.boxes, std::mem_fn(&Rect::isNull));
    return around;
}

std::vector<Point> landmarksNear(std::span<const Placed> objects, Point point, std::size_t most) {
    Surroundings own;
    const auto gather = [&](this const auto& self, const NodePtr& node, const Transform& parentToDocument) -> void {
        if (node->solid) {
            addSolid(*scene::build(node), parentToDocument, kEverywhere, own);
            return;
        }
        const Transform toDocument = parentToDocument * node->transform;
        own.add(node->content, toDocument, kEverywhere);
        for (const NodePtr& child : node->children().nodes()) {
            if (child->visible && own.segments.size() < kMostSegments)
                self(child, toDocument);
        }
    };
    for (const Placed& object : objects) {
        if (own.segments.size() < kMostSegments)
            gather(object.node, object.parentToDocument);
    }
    std::ranges::sort(own.landmarks, {}, [&](const Landmark& landmark) { return distance(landmark.at, point); });
    std::vector<Point> nearest;
    for (const Landmark& landmark : own.landmarks) {
        if (nearest.size() < most && !std::ranges::contains(nearest, landmark.at))
            nearest.push_back(landmark.at);
    }
    return nearest;
}

} // namespace burin
