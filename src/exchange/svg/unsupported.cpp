#include "exchange/svg/unsupported.h"

namespace burin::svg {
namespace {

using namespace std::string_view_literals;

constexpr std::array kVisibleTags{"use"sv,   "svg"sv,           "switch"sv,  "text"sv,
                                  "image"sv, "foreignObject"sv, "flowRoot"sv};
constexpr std::array kActiveTags{"animate"sv,          "animateColor"sv, "animateMotion"sv,
                                 "animateTransform"sv, "set"sv,          "script"sv};
constexpr std::array kConditions{"systemLanguage"sv, "requiredExtensions"sv};

bool holdsCharacters(const Element& element) {
    return std::ranges::any_of(element.children,
                               [](const Element* child) { return !trimmed(child->characters).empty(); });
}

} // namespace

void reportUnsupported(Context& context) {
    if (context.tree.refersOutside())
        context.warnings.add(phrase("Svg", "a style sheet or entity from outside the file was not read"));
    for (const Element& element : context.tree.elements()) {
        if (std::ranges::count(kActiveTags, element.tag) > 0 ||
            (element.tag == "style" && holdsCharacters(element)))
            context.warnings.unsupportedElement(element.tag);
    }
}

void reportUnconverted(const Instance& instance) {
    if (std::ranges::count(kVisibleTags, instance.element.tag) > 0)
        instance.context.warnings.unsupportedElement(instance.element.tag);
}

void reportUnsupported(const Instance& instance, const Node& node) {
    const auto report = [&](std::string_view name, std::string_view value) {
        if (!value.empty())
            instance.context.warnings.unsupportedProperty(name);
    };
    const Properties& properties = instance.properties;
    report("clip-path", properties.clipPath);
    report("mask", properties.mask);
    report("filter", properties.filter);
    report("mix-blend-mode", properties.blendMode);
    if (properties.transform != Transform{})
        report("transform-origin", properties.transformOrigin);
    if (!isNone(node.style->stroke.paint)) {
        report("vector-effect", properties.vectorEffect);
        report("paint-order", properties.paintOrder);
    }
    if (node.as<Line>() || node.as<Polygon>() || node.as<Shared<Path>>()) {
        for (const std::string_view marker : {properties.markerStart, properties.markerMid, properties.markerEnd})
            report("marker", marker);
    }
    for (const std::string_view condition : kConditions)
        report(condition, instance.element.attribute(condition).value_or(""));
}

} // namespace burin::svg
