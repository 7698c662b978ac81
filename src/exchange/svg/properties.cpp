#include "exchange/svg/properties.h"

#include "base/limits.h"
#include "exchange/svg/color.h"

namespace burin::svg {
namespace {

using Text = std::string_view;

template <class T>
std::optional<T> oneOf(Text text, std::initializer_list<std::pair<Text, T>> keywords) {
    for (const auto& [keyword, value] : keywords) {
        if (isKeyword(text, keyword))
            return value;
    }
    return std::nullopt;
}

std::optional<FillRule> parseFillRule(Text text) {
    return oneOf<FillRule>(text, {{"nonzero", FillRule::NonZero}, {"evenodd", FillRule::EvenOdd}});
}

std::optional<Cap> parseCap(Text text) {
    return oneOf<Cap>(text, {{"butt", Cap::Butt}, {"round", Cap::Round}, {"square", Cap::Square}});
}

std::optional<Join> parseJoin(Text text) {
    return oneOf<Join>(text, {{"miter", Join::Miter}, {"round", Join::Round}, {"bevel", Join::Bevel}});
}

std::optional<bool> parseVisibility(Text text) {
    return oneOf<bool>(text, {{"visible", true}, {"hidden", false}, {"collapse", false}});
}

std::optional<bool> parseDisplay(Text text) { return !isKeyword(text, "none"); }

std::optional<Text> parseEffect(Text text) {
    return isKeyword(text, "none") || isKeyword(text, "normal") ? "" : text;
}

std::optional<double> parseMiterLimit(Text text) {
    const auto limit = parseNumber(text);
    return limit >= 1 ? limit : std::nullopt;
}

std::optional<Length> parseAnyLength(Text text, const Properties& own, const Properties&) {
    return parseLength(text, own.fontSize);
}

std::optional<Length> parseWidth(Text text, const Properties& own, const Properties&) {
    const auto width = parseLength(text, own.fontSize);
    return width && width->value >= 0 ? width : std::nullopt;
}

std::optional<std::vector<Length>> parseDashes(Text text, const Properties& own, const Properties&) {
    auto lengths = parseLengths(isKeyword(text, "none") ? "" : text, own.fontSize);
    if (lengths && std::ranges::any_of(*lengths, [](Length length) { return length.value < 0; }))
        return std::nullopt;
    return lengths;
}

std::optional<double> parseFontSize(Text text, const Properties&, const Properties& parent) {
    const auto length = parseLength(text, parent.fontSize);
    const auto size = length ? length->resolved(parent.fontSize)
                             : oneOf<double>(text, {{"xx-small", 9},
                                                    {"x-small", 10},
                                                    {"small", 13},
                                                    {"medium", 16},
                                                    {"large", 18},
                                                    {"x-large", 24},
                                                    {"xx-large", 32},
                                                    {"smaller", parent.fontSize / 1.2},
                                                    {"larger", parent.fontSize * 1.2}});
    return size && *size >= 0 ? std::optional(std::min(*size, limits::kLength)) : std::nullopt;
}

std::optional<Color> parseOwnColor(Text text, const Properties&, const Properties& parent) {
    return isKeyword(text, "currentcolor") ? parent.color : parseColor(text);
}

std::optional<PaintValue> parsePaint(Text text) {
    PaintValue paint;
    Scanner scanner(text);
    if (Scanner url = scanner; isKeyword(scanFunction(url).value_or(""), "url")) {
        paint.server = trimmed(url.takeWhile([](char c) { return c != ')'; }));
        if (paint.server.size() >= 2 && (paint.server.starts_with('"') || paint.server.starts_with('\'')))
            paint.server = paint.server.substr(1, paint.server.size() - 2);
        if (!url.take(')'))
            return std::nullopt;
        if (url.atEnd())
            return paint;
        scanner = url;
    }
    if (isKeyword(scanner.rest(), "none"))
        return paint;
    if (isKeyword(scanner.rest(), "currentcolor"))
        return PaintValue{PaintValue::Kind::CurrentColor, {}, paint.server};

    // An ICC colour comes after its equivalent in sRGB.
    const auto color = scanColor(scanner);
    if (!color || (!scanner.atEnd() && !isKeyword(scanFunction(scanner).value_or(""), "icc-color")))
        return std::nullopt;
    return PaintValue{PaintValue::Kind::Color, *color, paint.server};
}

/// `parse` takes the text, and if it needs them the element's properties so far and its parent's.
template <auto parse, auto... members>
constexpr Property row(Text name) {
    return {name,
            [](Text text, Properties& target, const Properties& parent) {
                const auto value = [&] {
                    if constexpr (std::invocable<decltype(parse), Text>)
                        return parse(text);
                    else
                        return parse(text, target, parent);
                }();
                if (value)
                    ((target.*members = *value), ...);
                return value.has_value();
            },
            [](Properties& target, const Properties& source) { ((target.*members = source.*members), ...); },
            (std::invocable<decltype(members), InheritedProperties> && ...)};
}

using P = Properties;

constexpr std::array kProperties{
    row<parseOwnColor, &P::color>("color"),
    row<parseFontSize, &P::fontSize>("font-size"),
    row<parseVisibility, &P::visible>("visibility"),
    row<parsePaint, &P::fill>("fill"),
    row<parseOpacity, &P::fillOpacity>("fill-opacity"),
    row<parseFillRule, &P::fillRule>("fill-rule"),
    row<parsePaint, &P::stroke>("stroke"),
    row<parseOpacity, &P::strokeOpacity>("stroke-opacity"),
    row<parseWidth, &P::strokeWidth>("stroke-width"),
    row<parseCap, &P::cap>("stroke-linecap"),
    row<parseJoin, &P::join>("stroke-linejoin"),
    row<parseMiterLimit, &P::miterLimit>("stroke-miterlimit"),
    row<parseDashes, &P::dashes>("stroke-dasharray"),
    row<parseAnyLength, &P::dashOffset>("stroke-dashoffset"),
    row<parseEffect, &P::markerStart, &P::markerMid, &P::markerEnd>("marker"),
    row<parseEffect, &P::markerStart>("marker-start"),
    row<parseEffect, &P::markerMid>("marker-mid"),
    row<parseEffect, &P::markerEnd>("marker-end"),
    row<parseEffect, &P::paintOrder>("paint-order"),

    row<parseDisplay, &P::displayed>("display"),
    row<parseOpacity, &P::opacity>("opacity"),
    row<parseTransform, &P::transform>("transform"),
    row<parseEffect, &P::transformOrigin>("transform-origin"),
    row<parseEffect, &P::clipPath>("clip-path"),
    row<parseEffect, &P::mask>("mask"),
    row<parseEffect, &P::filter>("filter"),
    row<parseEffect, &P::blendMode>("mix-blend-mode"),
    row<parseEffect, &P::vectorEffect>("vector-effect"),
};

} // namespace

const Property* findProperty(std::string_view name) {
    const auto* found = std::ranges::find_if(kProperties, [&](const Property& property) {
        return property.name.size() == name.size() && isKeyword(name, property.name);
    });
    return found == kProperties.end() ? nullptr : found;
}

} // namespace burin::svg
