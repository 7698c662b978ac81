#include "exchange/svg/shapes.h"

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

std::optional<Content> ellipseWith(Vec2 radii, const Instance& instance) {
    if (radii.x <= 0 || radii.y <= 0)
        return std::nullopt;
    return Ellipse{instance.point("cx", "cy"), radii};
}

} // namespace

std::optional<Content> rectContent(const Instance& rect) {
    const Vec2 size = rect.point("width", "height") - Point{};
    if (size.x <= 0 || size.y <= 0)
        return std::nullopt;
    return Rectangle{Rect::at(rect.point("x", "y"), size), radiiOf(rect)};
}

std::optional<Content> circleContent(const Instance& circle) {
    const double radius = circle.length("r", Axis::Diagonal).value_or(0);
    return ellipseWith({radius, radius}, circle);
}

std::optional<Content> ellipseContent(const Instance& ellipse) { return ellipseWith(radiiOf(ellipse), ellipse); }

std::optional<Content> lineContent(const Instance& line) {
    return Line{line.point("x1", "y1"), line.point("x2", "y2")};
}

std::optional<Content> polygonContent(const Instance& polygonOrPolyline) {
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
    return polygon;
}

std::optional<Content> pathContent(const Instance& path) {
    ParsedPath parsed = parsePathData(path.element.attribute("d").value_or(""), PathSyntax::Svg);
    if (parsed.errorAt)
        path.context.warnings.add({kCutShort, path.element.tag});
    if (parsed.path.isEmpty())
        return std::nullopt;
    return Shared<Path>(std::move(parsed.path));
}

} // namespace burin::svg
