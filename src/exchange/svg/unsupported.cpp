#include "exchange/svg/unsupported.h"

namespace burin::svg {
namespace {

using namespace std::string_view_literals;

constexpr std::array kVisibleTags{"foreignObject"sv};
constexpr std::array kActiveTags{"animate"sv,          "animateColor"sv, "animateMotion"sv,
                                 "animateTransform"sv, "set"sv,          "script"sv};

} // namespace

void reportUnsupported(Context& context) {
    if (context.tree.refersOutside())
        context.warnings.add(kOutsideFile);
    for (const Element& element : context.tree.elements()) {
        if (std::ranges::contains(kActiveTags, element.tag))
            context.warnings.unsupportedElement(element.tag);
    }
}

void reportUnconverted(const Instance& instance) {
    if (std::ranges::contains(kVisibleTags, instance.element.tag))
        instance.context.warnings.unsupportedElement(instance.element.tag);
}

} // namespace burin::svg
