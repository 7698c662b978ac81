#include "exchange/svg/context.h"

#include "base/limits.h"
#include "base/progress.h"
#include "storage/refusal.h"

namespace burin::svg {

void Job::spend(std::int64_t elements) {
    stopIfCancelled();
    elementsMade += elements;
    if (elementsMade > limits::kElements)
        throw Refusal({phrase("Svg", "the file expands to more than the limit of %1 elements"), limits::kElements});
}

const Element* Instance::target(std::string_view address, std::string_view tag) const {
    const Element* found = context.tree.named(address);
    if (found && (tag.empty() || found->tag == tag))
        return found;
    if (address.starts_with('#'))
        context.warnings.add(
            phrase("Svg", "something that the file refers to is not in it, or is of the wrong kind"));
    else if (!address.empty())
        context.warnings.add(phrase("Svg", "a reference to a part of another file was not followed"));
    return nullptr;
}

std::optional<Length> Instance::length(std::string_view attribute) const {
    const std::string_view text = element.attribute(attribute).value_or("");
    const auto length = parseLength(text, properties.fontSize);
    if (!length && !trimmed(text).empty() && !isKeyword(trimmed(text), "auto"))
        context.warnings.invalidValue(attribute);
    return length;
}

bool Instance::isInBoxUnits(std::string_view attribute, bool otherwise) const {
    const std::string_view units = trimmed(element.attribute(attribute).value_or(""));
    return otherwise ? units != "userSpaceOnUse" : units == "objectBoundingBox";
}

Rect Instance::region(const std::optional<Rect>& box, const Rect& defaultPercentages) const {
    const auto measure = [&](std::string_view name, Axis axis, double percentage) {
        const Length given = length(name).value_or(Length{percentage, true});
        return box ? given.resolved(1) : resolved(given, axis);
    };
    const Point corner{measure("x", Axis::X, defaultPercentages.left),
                       measure("y", Axis::Y, defaultPercentages.top)};
    const Vec2 size{measure("width", Axis::X, defaultPercentages.width()),
                    measure("height", Axis::Y, defaultPercentages.height())};
    if (size.x <= 0 || size.y <= 0 || (box && !hasArea(*box)))
        return {};
    return (box ? fromFractions(*box) : Transform{})(Rect::at(corner, size));
}

} // namespace burin::svg
