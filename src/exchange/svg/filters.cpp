#include "exchange/svg/filters.h"

#include "document/ranges.h"
#include "exchange/svg/color.h"
#include "exchange/svg/filter_graph.h"
#include "exchange/svg/grouping.h"
#include "exchange/svg/nodes.h"
#include "scene/build.h"
#include "scene/query.h"

namespace burin::svg {
namespace {

Vec2 within(Range range, Vec2 v) { return {range.clamp(v.x), range.clamp(v.y)}; }

/// Effects are in a node's own coordinates, and come before all else that it does to what it draws.
Node withEffects(Node node, const Blur& blur, const Shadow& shadow) {
    const auto* group = node.as<Group>();
    const bool hasOwn = node.style->blur != Blur{} || node.style->shadow != Shadow{} || node.style->opacity < 1;
    if (hasOwn || node.transform != Transform{} || (group && (group->clip || group->mask)))
        node = wrapped(std::move(node));
    node = unblended(std::move(node));
    Style style = *node.style;
    style.blur = blur;
    style.shadow = shadow;
    node.style = std::move(style);
    return node;
}

Node shiftedAndBlurred(Node node, const SourceCopy& copy, const Shadow& shadow = {}) {
    const Vec2 deviation = within(ranges::kLength, copy.deviation);
    node = withEffects(std::move(node), {deviation, copy.isLinear && deviation != Vec2{}}, shadow);
    node.transform = Transform::translation(copy.offset);
    return node;
}

/// One shadow under the source stays a pair of live effects. In any other stack, each silhouette is a rectangle
/// that the source masks.
std::optional<Node> stackedAs(Node node, const CopyStack& copies, Warnings& warnings) {
    const auto originals = std::ranges::count(copies, std::optional<Color>(), &SourceCopy::tint);
    if (copies.empty())
        return std::nullopt;
    if (originals > 1) {
        warnings.add(phrase("Svg", "a filter that repeats its source was ignored"));
        return node;
    }
    const SourceCopy& front = copies.back();
    if (copies.size() == 1 && !front.tint)
        return shiftedAndBlurred(std::move(node), front);
    if (const SourceCopy& back = copies.front();
        copies.size() == 2 && back.tint && !front.tint && front.deviation == Vec2{})
        return shiftedAndBlurred(std::move(node), front,
                                 {back.tint.value_or(kBlack), within(ranges::kOffset, back.offset - front.offset),
                                  within(ranges::kLength, back.deviation)});

    const Motif silhouette{share(groupOf({node}))};
    const Rect bounds = scene::build(silhouette.group)->bounds;
    if (bounds.isNull() || !std::isfinite(bounds.width() + bounds.height()))
        return node;
    std::vector<Node> nodes;
    for (const SourceCopy& copy : copies) {
        const Node fill{Rectangle{bounds.inflated(length(bounds.size()) / 16)},
                        Style{.fill = {copy.tint.value_or(kBlack)}}};
        nodes.push_back(shiftedAndBlurred(copy.tint ? withMask(fill, silhouette, MaskMode::Alpha) : node, copy));
    }
    return groupOf(std::move(nodes));
}

std::optional<Node> filteredBy(const Instance& filter, const Instance& subject, Node node) {
    const Rect box = boxOf(subject);
    const Rect region = filter.region(filter.isInBoxUnits("filterUnits", true) ? std::optional(box) : std::nullopt,
                                      {-10, -10, 110, 110});
    if (region.isNull() || filter.element.children.empty())
        return std::nullopt;
    const auto copies =
        evaluate(filter, filter.isInBoxUnits("primitiveUnits", false) && !box.isNull() ? box.size() : Vec2{1, 1});
    if (!copies)
        return node;

    // A region that cuts only the faintest part of a blur is dropped, so that it cannot crop the effect once
    // edited.
    constexpr double kVisibleReach = 2.3;
    const Rect ink = scene::inkBounds(*scene::build(share(node)));
    const bool isCropped = !ink.isNull() && std::ranges::any_of(*copies, [&](const SourceCopy& copy) {
        const Vec2 reach = copy.deviation * kVisibleReach;
        return !region.contains(
            Rect::spanning(ink.topLeft() - reach + copy.offset, ink.bottomRight() + reach + copy.offset));
    });
    auto result = stackedAs(keptWithin(std::move(node), region), *copies, filter.context.warnings);
    return result && isCropped ? withClip(std::move(*result), {Path::rectangle(region)}) : result;
}

/// Of CSS's blur() or drop-shadow().
std::optional<CopyStack> copiesFor(std::string_view function, std::string_view arguments,
                                   const Properties& properties) {
    Color color = properties.color;
    std::vector<double> lengths;
    for (Scanner scanner(arguments); !scanner.atEnd();) {
        if (Scanner ahead = scanner; const auto given = scanColor(ahead)) {
            color = *given;
            scanner = ahead;
            continue;
        }
        const std::string_view word = scanner.takeWhile([](char c) { return !Scanner::isSpace(c); });
        scanner.skipSpace();
        if (const auto length = parseLength(word, properties.fontSize); length && !length->isPercentage)
            lengths.push_back(length->value);
        else if (!isKeyword(word, "currentcolor"))
            return std::nullopt;
    }
    const std::size_t given = lengths.size();
    lengths.resize(3);
    if (isKeyword(function, "blur") && given <= 1)
        return CopyStack{{{}, {lengths[0], lengths[0]}}};
    if (isKeyword(function, "drop-shadow") && (given == 2 || given == 3))
        return CopyStack{{color, {lengths[2], lengths[2]}, {lengths[0], lengths[1]}}, {}};
    return std::nullopt;
}

} // namespace

std::optional<Node> filtered(const Instance& instance, Node node) {
    constexpr int kMostFunctions = 16;
    Warnings& warnings = instance.context.warnings;
    std::optional<Node> result = std::move(node);
    std::string_view rest = instance.properties.filter;
    for (int count = 0; result && !rest.empty(); ++count) {
        const std::string_view function = takeUntil(rest, '(', '(');
        const auto arguments = takeAfter('(', rest, ')', ')');
        if (!arguments || rest.empty() || count == kMostFunctions) {
            warnings.invalidValue("filter");
            break;
        }
        rest = trimmed(rest.substr(1));
        if (isKeyword(function, "url")) {
            if (const Element* filter = instance.target(unquoted(*arguments), "filter"))
                result = filteredBy(instance.serving(*filter), instance, std::move(*result));
        } else if (const auto copies = copiesFor(function, *arguments, instance.properties)) {
            result = stackedAs(std::move(*result), *copies, warnings);
        } else {
            warnings.add(kOtherFilter);
        }
    }
    return result;
}

} // namespace burin::svg
