#include "exchange/svg/paints.h"

#include "base/limits.h"
#include "exchange/svg/masking.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/viewport.h"
#include "geometry/finite.h"

namespace burin::svg {
namespace {

bool isGradient(const Element& element) {
    return element.tag == "linearGradient" || element.tag == "radialGradient";
}

/// A gradient or pattern, with all that it takes from those that it refers to.
class Template {
public:
    Template(const Instance& user, const Element& first) {
        std::vector<const Element*> chain;
        for (const Element* link = &first;
             link && std::ranges::count(chain, link) == 0 && std::ssize(chain) < limits::kNesting;
             link = user.target(link->href())) {
            if (link->tag != first.tag && !(isGradient(*link) && isGradient(first)))
                break;
            chain.push_back(link);
            // Gradients of different kinds share only what both can have.
            std::ranges::copy_if(link->attributes, std::back_inserter(m_attributes), [&](const Setting& attribute) {
                return link->tag == first.tag || attribute.name.starts_with("gradient") ||
                       attribute.name == "spreadMethod";
            });
            const auto counts = [&](const Element* child) { return !isGradient(first) || child->tag == "stop"; };
            if (!source && std::ranges::any_of(link->children, counts))
                source = link;
        }
        m_merged = {.tag = first.tag, .attributes = m_attributes};
        m_properties = user.serving(first).properties;
        if (const auto text = m_merged.attribute(isGradient(first) ? "gradientTransform" : "patternTransform"))
            m_properties.transform = parseTransform(*text).value_or(Transform{});
        else if (first.attribute("transform"))
            m_properties.transform = {};
        m_properties.transformsOwnBox = false;
    }

    /// For reading attributes. It must not outlive this.
    Instance instance(const Instance& user) const { return {user.context, m_merged, m_properties, user.viewport}; }

    const Element* source = nullptr; ///< Whose children it has.

private:
    std::vector<Setting> m_attributes;
    Element m_merged;
    Properties m_properties;
};

std::vector<ColorStop> stopsOf(const Instance& gradient, double opacity) {
    std::vector<ColorStop> stops;
    for (const Element* child : gradient.element.children) {
        if (child->tag != "stop")
            continue;
        const Properties& stop = gradient.context.cascade.propertiesInPlace(*child);
        const double offset = parseOpacity(child->attribute("offset").value_or("")).value_or(0);
        stops.push_back({std::max(offset, stops.empty() ? 0 : stops.back().offset),
                         stop.stopColor.value_or(stop.color).faded(stop.stopOpacity * opacity)});
    }
    gradient.context.job.spend(std::ssize(stops) / 8);
    return stops;
}

/// Sets the geometry, in the node's coordinates. False where it has no extent.
bool place(Gradient& gradient, const Instance& server, bool isInBox, const Transform& toNode) {
    const auto measure = [&](std::string_view name, Axis axis, std::optional<double> percentage) {
        const auto given = server.length(name);
        const Length length = given.value_or(Length{percentage.value_or(0), true});
        return given || percentage ? std::optional(isInBox ? length.resolved(1) : server.resolved(length, axis))
                                   : std::nullopt;
    };
    const auto point = [&](std::string_view x, std::string_view y, Point percentages) {
        return Point{measure(x, Axis::X, percentages.x).value_or(0),
                     measure(y, Axis::Y, percentages.y).value_or(0)};
    };
    if (!gradient.isRadial) {
        // Under a skew the lines of one colour are no longer at right angles to the mapped axis.
        const Point from = point("x1", "y1", {0, 0});
        const Vec2 axis = point("x2", "y2", {100, 0}) - from;
        const Vec2 normal = normalized(perpendicular(toNode(perpendicular(axis))));
        gradient.from = toNode(from);
        gradient.to = gradient.from + normal * dot(toNode(axis), normal);
        return axis != Vec2{};
    }
    const Point center = point("cx", "cy", {50, 50});
    const double radius = measure("r", Axis::Diagonal, 50).value_or(0);
    const Point focus{measure("fx", Axis::X, {}).value_or(center.x), measure("fy", Axis::Y, {}).value_or(center.y)};
    const Vec2 axis = toNode.majorAxis();
    gradient.from = toNode(center);
    gradient.to = gradient.from + axis * radius;
    gradient.aspect = std::abs(toNode.determinant()) / dot(axis, axis);
    const Vec2 offset = toNode(focus - center) / (radius * dot(axis, axis));
    gradient.focus = {dot(offset, axis), cross(axis, offset) / gradient.aspect};
    gradient.focusRadius = std::max(0.0, measure("fr", Axis::Diagonal, 0).value_or(0) / radius);
    return radius > 0;
}

// Each gives nothing where the paint cannot be used, so that the fallback is.

std::optional<Paint> gradientOf(const Instance& user, const Template& definition, double opacity,
                                const PaintBoxes& boxes) {
    const Instance server = definition.instance(user);
    Gradient gradient{.isRadial = server.element.tag == "radialGradient",
                      .stops = stopsOf(user.serving(*definition.source), opacity)};
    if (gradient.stops.size() == 1)
        return gradient.stops.front().color;
    const bool isInBox = server.isInBoxUnits("gradientUnits", true);
    const Transform toNode =
        boxes.toNode * (isInBox ? fromFractions(boxes.object) : Transform{}) * transformOf(server);
    const auto toFractions = fromFractions(boxes.frame).inverse();
    if (!toFractions || !toNode.inverse())
        return std::nullopt;
    if (!place(gradient, server, isInBox, toNode))
        return gradient.stops.back().color;
    gradient.from = (*toFractions)(gradient.from);
    gradient.to = (*toFractions)(gradient.to);
    const std::string_view spread = server.element.attribute("spreadMethod").value_or("");
    if (spread == "repeat" || spread == "reflect")
        gradient.spread = spread == "repeat" ? Spread::Repeat : Spread::Reflect;
    const double sum = gradient.from.x + gradient.from.y + gradient.to.x + gradient.to.y + gradient.aspect +
                       length(gradient.focus) + gradient.focusRadius;
    return std::isfinite(sum) ? std::optional<Paint>(std::move(gradient)) : std::nullopt;
}

std::optional<Paint> patternOf(const Instance& user, const Template& definition, double opacity,
                               const PaintBoxes& boxes) {
    Instance server = definition.instance(user);
    const Rect tile = server.region(
        server.isInBoxUnits("patternUnits", true) ? std::optional(boxes.object) : std::nullopt, {0, 0, 0, 0});
    if (tile.isNull() || user.isWithin(*definition.source))
        return std::nullopt;
    const Transform transform = transformOf(server);
    Transform toUser = enterViewport(server, tile);
    if (!viewBoxOf(server) && server.isInBoxUnits("patternContentUnits", false))
        toUser = toUser * Transform::scaling(boxes.object.width(), boxes.object.height());
    const Rect cell = toUser.inverse().value_or(Transform::scaling(0))(tile);
    const Transform onObject = boxes.toNode * transform * toUser * Transform::translation(cell.topLeft() - Point{});
    if (!std::isnormal(cell.width() * cell.height()) || !isFinite(onObject))
        return std::nullopt;
    Instance content = user.serving(*definition.source);
    content.viewport = server.viewport;
    return VectorTile{motifOf(content, opacity), cell, {}, onObject};
}

/// The paint of the use or marked shape that `instance` is drawn for, placed as it is there.
Paint hostsPaint(const Instance& instance, bool isFill, double opacity, const std::function<PaintBoxes()>& boxes) {
    const Instance* host = instance.host;
    if (!host)
        return NoPaint{};
    return paintOf(*host, isFill ? host->properties.fill : host->properties.stroke, opacity, [&] {
        const PaintBoxes own = boxes();
        return PaintBoxes{boxOf(*host), own.frame, own.toNode * inverseOf(instance.toPage) * host->toPage};
    });
}

} // namespace

Paint paintOf(const Instance& instance, const PaintValue& value, double opacity,
              const std::function<PaintBoxes()>& boxes) {
    using Kind = PaintValue::Kind;
    if (const Element* server = instance.target(value.server);
        server && (isGradient(*server) || server->tag == "pattern")) {
        const Template definition(instance, *server);
        const auto convert = isGradient(*server) ? gradientOf : patternOf;
        if (auto paint = definition.source ? convert(instance, definition, opacity, boxes()) : std::nullopt)
            return std::move(*paint);
    }
    switch (value.kind) {
    case Kind::Color: return value.color.faded(opacity);
    case Kind::CurrentColor: return instance.properties.color.faded(opacity);
    case Kind::HostsFill:
    case Kind::HostsStroke: return hostsPaint(instance, value.kind == Kind::HostsFill, opacity, boxes);
    case Kind::None: break;
    }
    return NoPaint{};
}

} // namespace burin::svg
