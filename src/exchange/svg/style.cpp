#include "exchange/svg/style.h"

#include "document/attributes.h"

namespace burin::svg {
namespace {

Dash dashOf(const Instance& instance) {
    const std::vector<Length>& lengths = *instance.properties.dashes;
    if (std::ranges::none_of(lengths, [](Length length) { return length.value > 0; }))
        return {};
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

Stroke strokeOf(const Instance& instance, const std::function<PaintBoxes()>& boxes) {
    static const Attribute& width = *findAttribute("stroke-width");
    static const Attribute& miterLimit = *findAttribute("miter-limit");
    const Properties& properties = instance.properties;
    Stroke stroke{{.width = clamped(instance, width, instance.resolved(properties.strokeWidth, Axis::Diagonal)),
                   .cap = properties.cap,
                   .join = properties.join,
                   .miterLimit = clamped(instance, miterLimit, properties.miterLimit),
                   .dash = dashOf(instance)}};
    stroke.paint = paintOf(instance, properties.stroke, properties.strokeOpacity, [&] {
        PaintBoxes own = boxes();
        own.frame = own.frame.inflated(stroke.width / 2);
        return own;
    });
    const PaintOrder& order = properties.paintOrder;
    stroke.isBehindFill = !isNone(stroke.paint) &&
                          std::ranges::find(order, PaintStep::Stroke) < std::ranges::find(order, PaintStep::Fill);
    return stroke;
}

} // namespace

Style paintingOf(const Instance& instance, const std::function<PaintBoxes()>& boxes) {
    const Properties& properties = instance.properties;
    if (instance.purpose != Purpose::Draw)
        return {.isCrisp = properties.hasCrispShapes, .fill = {kBlack, properties.clipRule}};
    return {.isCrisp = properties.hasCrispShapes,
            .stroke = strokeOf(instance, boxes),
            .fill = {paintOf(instance, properties.fill, properties.fillOpacity, boxes), properties.fillRule}};
}

} // namespace burin::svg
