#include "exchange/svg/properties.h"

#include "document/choices.h"
#include "exchange/svg/color.h"
#include "exchange/svg/text_properties.h"

namespace burin::svg {
namespace {

using Text = std::string_view;

std::optional<bool> parseVisibility(Text text) {
    return oneOf<bool>(text, {{"visible", true}, {"hidden", false}, {"collapse", false}});
}

std::optional<bool> parseDisplay(Text text) { return !isKeyword(text, "none"); }

std::optional<Text> parseFilter(Text text) { return isKeyword(text, "none") ? "" : text; }

/// Takes `url(address)` and the white space after it.
std::optional<Text> scanAddress(Scanner& scanner) {
    Scanner ahead = scanner;
    if (!isKeyword(scanFunction(ahead).value_or(""), "url"))
        return std::nullopt;
    const Text address = unquoted(ahead.takeWhile([](char c) { return c != ')'; }));
    if (!ahead.take(')'))
        return std::nullopt;
    scanner = ahead;
    return address;
}

std::optional<Text> parseAddress(Text text) {
    Scanner scanner(text);
    return isKeyword(text, "none") ? "" : scanAddress(scanner);
}

/// Where the file format's names are those of CSS.
template <class Enum>
std::optional<Enum> parseChoice(Text text) {
    const auto choices = choicesOf(Enum{});
    const auto found =
        std::ranges::find_if(choices, [&](const Choice& choice) { return isKeyword(text, choice.key); });
    return found == choices.end() ? std::nullopt : std::optional(static_cast<Enum>(found - choices.begin()));
}

std::optional<BlendMode> parseBlend(Text text) {
    if (isKeyword(text, "plus-lighter"))
        return BlendMode::Add;
    const auto mode = parseChoice<BlendMode>(text);
    return mode <= BlendMode::Luminosity ? mode : std::nullopt;
}

std::optional<bool> parseOverflow(Text text) {
    return oneOf<bool>(text,
                       {{"visible", true}, {"auto", true}, {"hidden", false}, {"scroll", false}, {"clip", false}});
}

std::optional<Color> parseBackground(Text text) {
    return isKeyword(text, "none") ? kTransparent : parseColor(text);
}

std::optional<bool> parseIsolation(Text text) { return oneOf<bool>(text, {{"isolate", true}, {"auto", false}}); }

std::optional<bool> parseVectorEffect(Text text) {
    return oneOf<bool>(text, {{"non-scaling-stroke", true}, {"none", false}});
}

std::optional<bool> parseImageRendering(Text text) {
    return !isKeyword(text, "optimizespeed") && !isKeyword(text, "pixelated") && !isKeyword(text, "crisp-edges");
}

std::optional<bool> parseShapeRendering(Text text) {
    return oneOf<bool>(
        text, {{"crispedges", true}, {"optimizespeed", true}, {"geometricprecision", false}, {"auto", false}});
}

std::optional<bool> parseTextRendering(Text text) {
    return oneOf<bool>(
        text,
        {{"optimizespeed", true}, {"optimizelegibility", false}, {"geometricprecision", false}, {"auto", false}});
}

std::optional<bool> parseColorSpace(Text text) {
    return oneOf<bool>(text, {{"linearrgb", true}, {"srgb", false}, {"auto", false}});
}

std::optional<bool> parseTransformBox(Text text) { return !isKeyword(text, "view-box"); }

std::optional<std::array<Length, 2>> parseOrigin(Text text, const Properties& own, const Properties&) {
    std::vector<Text> words;
    forEachWord(text, [&](Text word) { words.push_back(word); });
    words.resize(std::max<std::size_t>(words.size(), 2), "center");
    if (isKeyword(words[0], "top") || isKeyword(words[0], "bottom") || isKeyword(words[1], "left") ||
        isKeyword(words[1], "right"))
        std::swap(words[0], words[1]);
    const auto place = [&](Text word, Text start, Text end) {
        const auto named = oneOf<Length>(word, {{start, {0, true}}, {"center", {50, true}}, {end, {100, true}}});
        return named ? named : parseLength(word, own.fontSize);
    };
    const auto x = place(words[0], "left", "right");
    const auto y = place(words[1], "top", "bottom");
    return x && y ? std::optional(std::array{*x, *y}) : std::nullopt;
}

/// The steps that are not named follow in their usual order.
std::optional<PaintOrder> parsePaintOrder(Text text) {
    PaintOrder order = InheritedProperties{}.paintOrder;
    auto* next = order.begin();
    bool isValid = true;
    forEachWord(isKeyword(text, "normal") ? "" : text, [&](Text word) {
        const auto step = oneOf<PaintStep>(
            word, {{"fill", PaintStep::Fill}, {"stroke", PaintStep::Stroke}, {"markers", PaintStep::Markers}});
        auto* const found = std::find(next, order.end(), step);
        isValid = isValid && found != order.end();
        if (isValid)
            std::rotate(next++, found, found + 1);
    });
    return isValid ? std::optional(order) : std::nullopt;
}

/// Within the result, nothing stands for currentColor.
std::optional<std::optional<Color>> parseColorOrCurrent(Text text) {
    if (isKeyword(text, "currentcolor"))
        return std::make_optional<std::optional<Color>>();
    Scanner scanner(text);
    const auto color = scanColor(scanner);
    return color ? std::make_optional<std::optional<Color>>(color) : std::nullopt;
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

std::optional<Color> parseOwnColor(Text text, const Properties&, const Properties& parent) {
    return isKeyword(text, "currentcolor") ? parent.color : parseColor(text);
}

std::optional<PaintValue> parsePaint(Text text) {
    PaintValue paint;
    Scanner scanner(text);
    paint.server = scanAddress(scanner).value_or("");
    if (scanner.atEnd())
        return paint;
    if (isKeyword(text, "context-fill") || isKeyword(text, "context-stroke"))
        return PaintValue{isKeyword(text, "context-fill") ? PaintValue::Kind::HostsFill
                                                          : PaintValue::Kind::HostsStroke};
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
constexpr Property row(Text name, bool isAttribute = true) {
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
            (std::invocable<decltype(members), InheritedProperties> && ...), isAttribute};
}

/// A property that cannot be drawn. Any value but its initial one is reported.
constexpr Property undrawn(Text name) {
    return {name,
            [](Text text, Properties&, const Properties&) {
                return std::ranges::any_of(std::array{"normal", "none", "auto", "mixed", "0"},
                                           [&](Text initial) { return isKeyword(text, initial); });
            },
            [](Properties&, const Properties&) {}, true, false};
}

using P = Properties;

constexpr std::array kProperties{
    row<parseOwnColor, &P::color>("color"),
    row<parseFontSize, &P::fontSize>("font-size"),
    row<parseVisibility, &P::visible>("visibility"),
    row<parsePaint, &P::fill>("fill"),
    row<parseOpacity, &P::fillOpacity>("fill-opacity"),
    row<parseChoice<FillRule>, &P::fillRule>("fill-rule"),
    row<parsePaint, &P::stroke>("stroke"),
    row<parseOpacity, &P::strokeOpacity>("stroke-opacity"),
    row<parseWidth, &P::strokeWidth>("stroke-width"),
    row<parseChoice<Cap>, &P::cap>("stroke-linecap"),
    row<parseChoice<Join>, &P::join>("stroke-linejoin"),
    row<parseMiterLimit, &P::miterLimit>("stroke-miterlimit"),
    row<parseDashes, &P::dashes>("stroke-dasharray"),
    row<parseAnyLength, &P::dashOffset>("stroke-dashoffset"),
    row<parseAddress, &P::markerStart, &P::markerMid, &P::markerEnd>("marker", false),
    row<parseAddress, &P::markerStart>("marker-start"),
    row<parseAddress, &P::markerMid>("marker-mid"),
    row<parseAddress, &P::markerEnd>("marker-end"),
    row<parsePaintOrder, &P::paintOrder>("paint-order"),
    row<parseChoice<FillRule>, &P::clipRule>("clip-rule"),
    row<parseImageRendering, &P::smoothsImages>("image-rendering"),
    row<parseShapeRendering, &P::hasCrispShapes>("shape-rendering"),
    row<parseTextRendering, &P::hasCrispText>("text-rendering"),
    row<parseColorSpace, &P::filtersInLinearLight>("color-interpolation-filters"),

    Property{"font", parseFont, copyFont, true, false},
    row<parseVerbatim, &P::fontFamilies>("font-family"),
    row<parseFontWeight, &P::fontWeight>("font-weight"),
    row<parseFontStyle, &P::isItalic>("font-style"),
    row<parseFontStretch, &P::fontStretch>("font-stretch"),
    row<parseFontVariant, &P::hasSmallCaps>("font-variant"),
    row<parseFontVariant, &P::hasSmallCaps>("font-variant-caps", false),
    row<parseFontSizeAdjust, &P::fontSizeAdjust>("font-size-adjust"),
    row<parseKerning, &P::isKerned>("font-kerning", false),
    row<parseKerning, &P::isKerned>("kerning"),
    row<parseSpacing, &P::letterSpacing>("letter-spacing"),
    row<parseSpacing, &P::wordSpacing>("word-spacing"),
    row<parseLineHeight, &P::lineHeight>("line-height", false),
    row<parseTextAnchor, &P::textAnchor>("text-anchor"),
    row<parseTextAlign, &P::textAlign>("text-align", false),
    row<parseWritingMode, &P::isVertical>("writing-mode"),
    row<parseDirection, &P::isRightToLeft>("direction"),
    row<parseWhiteSpace, &P::keepsSpaces>("xml:space"),
    row<parseWhiteSpace, &P::keepsSpaces>("white-space", false),
    row<parseVerbatim, &P::language>("xml:lang"),
    row<parseVerbatim, &P::language>("lang"),
    row<parseDominantBaseline, &P::dominantBaseline>("dominant-baseline"),
    row<parseAlignmentBaseline, &P::alignmentBaseline>("alignment-baseline"),
    row<parseBaselineShift, &P::baselineShift>("baseline-shift"),
    row<parseDecorations, &P::decorations>("text-decoration"),
    row<parseDecorations, &P::decorations>("text-decoration-line", false),
    row<parseUnicodeBidi, &P::overridesBidi>("unicode-bidi"),
    undrawn("font-feature-settings"),
    undrawn("font-variation-settings"),
    undrawn("font-variant-ligatures"),
    undrawn("font-variant-numeric"),
    undrawn("font-variant-position"),
    undrawn("font-variant-east-asian"),
    undrawn("glyph-orientation-horizontal"),
    undrawn("glyph-orientation-vertical"),
    undrawn("text-orientation"),
    undrawn("text-transform"),
    undrawn("text-shadow"),
    undrawn("inline-size"),
    undrawn("shape-inside"),

    row<parseDisplay, &P::displayed>("display"),
    row<parseColor, &P::background>("background-color", false),
    row<parseBackground, &P::background>("background", false),
    row<parseOverflow, &P::overflows>("overflow"),
    row<parseOpacity, &P::opacity>("opacity"),
    row<parseBlend, &P::blend>("mix-blend-mode", false),
    row<parseIsolation, &P::isolates>("isolation", false),
    row<parseTransform, &P::transform>("transform"),
    row<parseOrigin, &P::transformOrigin>("transform-origin"),
    row<parseTransformBox, &P::transformsOwnBox>("transform-box", false),
    row<parseVectorEffect, &P::hasNonScalingStroke>("vector-effect"),
    row<parseAddress, &P::clipPath>("clip-path"),
    row<parseAddress, &P::mask>("mask"),
    row<parseChoice<MaskMode>, &P::maskMode>("mask-type"),
    row<parseFilter, &P::filter>("filter"),
    row<parseColorOrCurrent, &P::stopColor>("stop-color"),
    row<parseOpacity, &P::stopOpacity>("stop-opacity"),
    row<parseColorOrCurrent, &P::floodColor>("flood-color"),
    row<parseOpacity, &P::floodOpacity>("flood-opacity"),
};

} // namespace

const Property* findProperty(std::string_view name) {
    const auto* found = std::ranges::find_if(kProperties, [&](const Property& property) {
        return property.name.size() == name.size() && isKeyword(name, property.name);
    });
    return found == kProperties.end() ? nullptr : found;
}

} // namespace burin::svg
