#include "exchange/svg/viewport.h"

namespace burin::svg {
namespace {

struct AspectRatio {
    bool preserved = true;
    bool slice = false;
    Vec2 alignment{0.5, 0.5}; ///< The share of the spare room that lies before the content.
};

std::optional<double> shareNamed(std::string_view name) {
    constexpr std::array<std::string_view, 3> kNames{"Min", "Mid", "Max"};
    const auto* found = std::ranges::find(kNames, name);
    return found == kNames.end() ? std::nullopt : std::optional(static_cast<double>(found - kNames.begin()) / 2);
}

std::optional<AspectRatio> parseAspectRatio(std::string_view text) {
    Scanner scanner(text);
    const auto next = [&] {
        scanner.skipSpace();
        return scanner.takeWhile(Scanner::isLetter);
    };
    std::string_view align = next();
    if (align == "defer")
        align = next();
    if (align == "none")
        return AspectRatio{.preserved = false};
    if (align.size() != 8 || align[0] != 'x' || align[4] != 'Y')
        return std::nullopt;
    const auto x = shareNamed(align.substr(1, 3));
    const auto y = shareNamed(align.substr(5, 3));
    if (!x || !y)
        return std::nullopt;
    return AspectRatio{.slice = next() == "slice", .alignment = {*x, *y}};
}

} // namespace

std::optional<Rect> viewBoxOf(const Instance& instance) {
    const auto text = instance.element.attribute("viewBox");
    if (!text)
        return std::nullopt;
    const std::vector<Length> n = parseLengths(*text, 0).value_or(std::vector<Length>());
    if (n.size() == 4 && std::ranges::none_of(n, &Length::isPercentage)) {
        const Rect box{n[0].value, n[1].value, n[0].value + n[2].value, n[1].value + n[3].value};
        if (box.width() > 0 && box.height() > 0)
            return box;
    }
    instance.context.warnings.invalidValue("viewBox");
    return std::nullopt;
}

Transform fitting(const Instance& instance, const Rect& content, const Rect& viewport) {
    const auto given = parseAspectRatio(instance.element.attribute("preserveAspectRatio").value_or("xMidYMid"));
    if (!given)
        instance.context.warnings.invalidValue("preserveAspectRatio");
    const AspectRatio ratio = given.value_or(AspectRatio{});

    Vec2 scale{viewport.width() / content.width(), viewport.height() / content.height()};
    if (ratio.preserved)
        scale.x = scale.y = ratio.slice ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Transform scaling = Transform::scaling(scale.x, scale.y);
    const Vec2 spare = viewport.size() - scaling(content.size());
    const Point corner = viewport.topLeft() + Vec2{spare.x * ratio.alignment.x, spare.y * ratio.alignment.y};
    return Transform::translation(corner - scaling(content.topLeft())) * scaling;
}

Transform enterViewport(Instance& instance, const Rect& area) {
    const auto viewBox = viewBoxOf(instance);
    instance.viewport = viewBox.value_or(area).size();
    return viewBox ? fitting(instance, *viewBox, area) : Transform::translation(area.topLeft() - Point{});
}

} // namespace burin::svg
