#include "exchange/svg/style.h"

#include "document/attributes.h"

namespace burin::svg {
namespace {

Paint paintOf(const Instance& instance, const PaintValue& paint, double opacity) {
    Context& context = instance.context;
    if (paint.server.starts_with('#')) {
        const Element* server = context.tree.find(paint.server.substr(1));
        if (server &&
            (server->tag == "linearGradient" || server->tag == "radialGradient" || server->tag == "pattern"))
            context.warnings.unsupportedElement(server->tag);
        else if (paint.kind == PaintValue::Kind::None)
            context.warnings.add(phrase("Svg", "a fill or stroke refers to a paint that the file does not have"));
    } else if (!paint.server.empty()) {
        context.warnings.add(phrase("Svg", "a fill or stroke refers to another file, which was not read"));
    }
    if (paint.kind == PaintValue::Kind::None)
        return NoPaint{};
    return (paint.kind == PaintValue::Kind::Color ? paint.color : instance.properties.color).faded(opacity);
}

Dash dashOf(const Instance& instance) {
    const std::vector<Length>& lengths = *instance.properties.dashes;
    if (std::ranges::none_of(lengths, [](Length length) { return length.value > 0; }))
        return {};
    if (instance.element.attribute("pathLength"))
        instance.context.warnings.unsupportedProperty("pathLength");
    Dash dash{.offset = instance.resolved(instance.properties.dashOffset, Axis::Diagonal)};
    for (const Length length : lengths)
        dash.lengths.push_back(instance.resolved(length, Axis::Diagonal));
    return dash;
}

double clamped(const Instance& instance, const Attribute& attribute, double value) {
    const double allowed = std::clamp(value, attribute.minimum, attribute.maximum);
    if (allowed != value)
        instance.context.warnings.add(
            {phrase("Svg", "a value of “%1” was past its limit, and was brought within it"), attribute.key});
    return allowed;
}

Stroke strokeOf(const Instance& instance) {
    static const Attribute& width = *findAttribute("stroke-width");
    static const Attribute& miterLimit = *findAttribute("miter-limit");
    const Properties& properties = instance.properties;
    return {{.width = clamped(instance, width, instance.resolved(properties.strokeWidth, Axis::Diagonal)),
             .cap = properties.cap,
             .join = properties.join,
             .miterLimit = clamped(instance, miterLimit, properties.miterLimit),
             .dash = dashOf(instance)},
            paintOf(instance, properties.stroke, properties.strokeOpacity)};
}

} // namespace

Shared<Style> styleOf(const Instance& instance, const Content& content) {
    static const Attribute& stroke = *findAttribute("stroke");
    static const Attribute& fill = *findAttribute("fill");
    const Properties& properties = instance.properties;
    Style style{.opacity = properties.opacity};
    if (stroke.appliesTo(content))
        style.stroke = strokeOf(instance);
    if (fill.appliesTo(content))
        style.fill = {paintOf(instance, properties.fill, properties.fillOpacity), properties.fillRule};
    return instance.context.styles.share(std::move(style));
}

} // namespace burin::svg
