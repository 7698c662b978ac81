#include "exchange/svg/markers.h"

#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/viewport.h"
#include "geometry/finite.h"

namespace burin::svg {
namespace {

struct Vertex {
    Point point;
    Vec2 in; ///< Unit directions, or zero.
    Vec2 out;

    Angle heading() const {
        const Vec2 mean = in + out;
        return angleOf(dot(mean, mean) < 1e-18 ? perpendicular(in) : mean);
    }
};

std::vector<Vertex> verticesOf(const Path& path, std::span<const std::size_t> arcJoints) {
    std::vector<Vertex> vertices;
    std::size_t first = 0;
    std::size_t points = 0;
    bool isInArc = false;
    const auto follow = [&](const Segment& segment) {
        // A segment with no length keeps the direction from before.
        const Vec2 before = vertices.back().in;
        const auto orBefore = [&](Vec2 direction) { return direction == Vec2{} ? before : direction; };
        if (isInArc)
            vertices.pop_back();
        else
            vertices.back().out = orBefore(segment.startDirection());
        vertices.push_back({segment.end(), orBefore(segment.endDirection()), {}});
    };
    path.walk(
        [&](Point start) {
            first = vertices.size();
            vertices.push_back({start, {}, {}});
            ++points;
        },
        [&](const Segment& segment) {
            follow(segment);
            points += segment.degree();
            isInArc = std::ranges::binary_search(arcJoints, points - 1);
        },
        [&](bool closed) {
            if (!closed)
                return;
            follow(Segment::line(vertices.back().point, vertices[first].point));
            vertices.back().out = vertices[first].out;
            vertices[first].in = vertices.back().in;
        });
    return vertices;
}

Angle angleAt(const Vertex& vertex, const Element& marker, bool isStart) {
    const std::string_view orient = trimmed(marker.attribute("orient").value_or(""));
    if (orient == "auto" || orient == "auto-start-reverse")
        return vertex.heading() + Angle{isStart && orient != "auto" ? 180.0 : 0.0};
    return parseDimension(orient).value_or(Dimension{}).toAngle().value_or(Angle{});
}

std::optional<Node> markerAt(const Vertex& vertex, const Instance& shape, std::string_view address, bool isStart) {
    const Element* element = shape.target(address, "marker");
    if (!element || shape.isWithin(*element))
        return std::nullopt;
    Instance marker = shape.serving(*element);
    marker.host = &shape;
    const Vec2 size{marker.length("markerWidth", Axis::X).value_or(3),
                    marker.length("markerHeight", Axis::Y).value_or(3)};
    const double scale = element->attribute("markerUnits") == "userSpaceOnUse"
                             ? 1
                             : shape.resolved(shape.properties.strokeWidth, Axis::Diagonal);
    if (size.x <= 0 || size.y <= 0 || scale <= 0)
        return std::nullopt;

    const Point reference = marker.point("refX", "refY");
    const Rect area = Rect::at({}, size);
    const Vec2 viewport = marker.viewport;
    const Transform fit = enterViewport(marker, area);
    marker.viewport = viewBoxOf(marker) ? marker.viewport : viewport;
    const Transform placement = Transform::translation(vertex.point - Point{}) *
                                Transform::rotation(angleAt(vertex, *element, isStart)) *
                                Transform::scaling(scale) * Transform::translation(Point{} - fit(reference));
    marker.toPage = marker.toPage * placement;
    Node node{childrenOf(marker, fit)};
    if (node.children().isEmpty() || !isFinite(placement))
        return std::nullopt;
    if (!marker.properties.overflows)
        node = keptWithin(std::move(node), area);
    node.transform = placement;
    return node;
}

} // namespace

std::vector<Node> markersOf(const Instance& shape, const Path& path, std::span<const std::size_t> arcJoints) {
    std::vector<Node> nodes;
    const auto add = [&](const Vertex& vertex, std::string_view address, bool isStart) {
        if (auto node = markerAt(vertex, shape, address, isStart))
            nodes.push_back(std::move(*node));
    };
    const std::vector<Vertex> vertices = verticesOf(path, arcJoints);
    add(vertices.front(), shape.properties.markerStart, true);
    for (std::size_t i = 1; i + 1 < vertices.size(); ++i)
        add(vertices[i], shape.properties.markerMid, false);
    add(vertices.back(), shape.properties.markerEnd, false);
    return nodes;
}

} // namespace burin::svg
