#include "exchange/svg/shapes.h"

#include "exchange/svg/grouping.h"
#include "exchange/svg/markers.h"
#include "exchange/svg/style.h"
#include "geometry/path_data.h"

namespace burin::svg {
namespace {

constexpr Phrase kCutShort = phrase("Svg", "a <%1> has an error in its data, and was drawn only up to it");

/// Where one of rx and ry is not given, it is the same as the other.
Vec2 radiiOf(const Instance& instance) {
    const auto radius = [&](std::string_view name, Axis axis) {
        const auto length = instance.length(name, axis);
        return length >= 0 ? length : std::nullopt;
    };
    const auto x = radius("rx", Axis::X);
    const auto y = radius("ry", Axis::Y);
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

/// `pathLength` gives the unit of the dashes.
void scaleDashes(Dash& dash, const Instance& instance, const Path& path) {
    const double claimed = parseNumber(instance.element.attribute("pathLength").value_or("")).value_or(0);
    if (claimed < 1e-9)
        return;
    double total = 0;
    Point start;
    Point last;
    path.walk([&](Point point) { start = last = point; },
              [&](const Segment& segment) {
                  total += segment.length();
                  last = segment.end();
              },
              [&](bool closed) { total += closed ? distance(last, start) : 0; });
    const double scale = std::isfinite(total) ? std::min(total / claimed, 1e30) : 1;
    dash.offset *= scale;
    for (double& length : dash.lengths)
        length *= scale;
}

/// A stroke that does not scale is one along a path in the page's own coordinates.
template <class Shape>
std::optional<Node> paintedNode(const Instance& instance, Shape shape) {
    const Properties& properties = instance.properties;
    if (!properties.visible && instance.purpose == Purpose::Clip)
        return std::nullopt;
    const auto fromPage = properties.hasNonScalingStroke && instance.purpose == Purpose::Draw
                              ? instance.toPage.inverse()
                              : std::nullopt;
    const Transform toNode = fromPage ? instance.toPage : Transform{};
    Style style = paintingOf(
        instance, [&] { return PaintBoxes{pathOf(shape)->bounds(), pathOf(shape)->bounds(toNode), toNode}; });
    if (!style.stroke.dash.lengths.empty())
        scaleDashes(style.stroke.dash, instance, pathOf(shape)->transformed(toNode));
    if constexpr (std::same_as<Shape, Line>)
        style.fill = {};
    Node node{.style = instance.context.job.styles.share(std::move(style)),
              .visible = properties.visible || instance.purpose == Purpose::Measure};
    if (toNode == Transform{}) {
        node.content = std::move(shape);
        return node;
    }
    const Shared<Path> onPage = pathOf(shape)->transformed(toNode);
    node.content = onPage;
    node.transform = fromPage.value_or(Transform{});
    return isWritable(*onPage) ? std::optional(std::move(node)) : std::nullopt;
}

template <class Shape>
std::optional<Node> markedNode(const Instance& instance, Shape shape, std::span<const std::size_t> arcJoints = {}) {
    const Properties& properties = instance.properties;
    const bool hasMarkers =
        !properties.markerStart.empty() || !properties.markerMid.empty() || !properties.markerEnd.empty();
    if (!hasMarkers || !properties.visible || instance.purpose != Purpose::Draw)
        return paintedNode(instance, std::move(shape));
    std::vector<Node> nodes = markersOf(instance, *pathOf(shape), arcJoints);
    std::optional<Node> node = paintedNode(instance, std::move(shape));
    if (!node || nodes.empty())
        return node;

    const auto only = [&](PaintStep step) {
        Node part = *node;
        part.id = newNodeId();
        Style style = *part.style;
        (step == PaintStep::Fill ? style.stroke.paint : style.fill.paint) = NoPaint{};
        part.style = std::move(style);
        return part;
    };
    if (const auto [first, second, third] = properties.paintOrder; second == PaintStep::Markers) {
        nodes.insert(nodes.begin(), only(first));
        nodes.push_back(only(third));
    } else {
        nodes.insert(first == PaintStep::Markers ? nodes.end() : nodes.begin(), std::move(*node));
    }
    return groupOf(std::move(nodes));
}

std::optional<Node> ellipseWith(Vec2 radii, const Instance& instance) {
    if (radii.x <= 0 || radii.y <= 0)
        return std::nullopt;
    return paintedNode(instance, Ellipse{instance.point("cx", "cy"), radii});
}

} // namespace

std::optional<Node> rectNode(const Instance& rect) {
    const Vec2 size = rect.point("width", "height") - Point{};
    if (size.x <= 0 || size.y <= 0)
        return std::nullopt;
    return paintedNode(rect, Rectangle{Rect::at(rect.point("x", "y"), size), radiiOf(rect)});
}

std::optional<Node> circleNode(const Instance& circle) {
    const double radius = circle.length("r", Axis::Diagonal).value_or(0);
    return ellipseWith({radius, radius}, circle);
}

std::optional<Node> ellipseNode(const Instance& ellipse) { return ellipseWith(radiiOf(ellipse), ellipse); }

std::optional<Node> lineNode(const Instance& line) {
    return markedNode(line, Line{line.point("x1", "y1"), line.point("x2", "y2")});
}

std::optional<Node> polygonNode(const Instance& polygonOrPolyline) {
    const Element& element = polygonOrPolyline.element;
    Polygon polygon{.closed = element.tag == "polygon"};
    for (Scanner scanner(element.attribute("points").value_or("")); !scanner.atEnd();) {
        const auto x = scanner.listedNumber();
        const auto y = scanner.listedNumber();
        if (!x || !y) {
            polygonOrPolyline.context.warnings.add({kCutShort, element.tag});
            break;
        }
        polygon.points.push_back({*x, *y});
    }
    if (polygon.points.size() < 2)
        return std::nullopt;
    return markedNode(polygonOrPolyline, std::move(polygon));
}

std::optional<Node> pathNode(const Instance& path) {
    ParsedPath parsed = parsePathData(path.element.attribute("d").value_or(""), PathSyntax::Svg);
    if (parsed.errorAt)
        path.context.warnings.add({kCutShort, path.element.tag});
    if (parsed.path.isEmpty())
        return std::nullopt;
    return markedNode(path, Shared<Path>(std::move(parsed.path)), parsed.arcJoints);
}

} // namespace burin::svg
