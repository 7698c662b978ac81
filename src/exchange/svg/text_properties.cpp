#include "exchange/svg/text_properties.h"

#include "base/limits.h"

namespace burin::svg {
namespace {

using Text = std::string_view;

std::optional<Baseline> parseBaseline(Text text) {
    using enum Baseline;
    return oneOf<Baseline>(text, {{"alphabetic", Alphabetic},
                                  {"text-before-edge", Top},
                                  {"before-edge", Top},
                                  {"text-top", Top},
                                  {"hanging", Hanging},
                                  {"mathematical", Mathematical},
                                  {"central", Central},
                                  {"middle", Middle},
                                  {"ideographic", Bottom},
                                  {"text-after-edge", Bottom},
                                  {"after-edge", Bottom},
                                  {"text-bottom", Bottom}});
}

/// Takes the text up to white space or a slash, and the white space after it.
Text takeWord(Text& text) {
    const Text word = text.substr(0, text.find_first_of(" \t\r\n/"));
    text = trimmed(text.substr(word.size()));
    return word;
}

} // namespace

bool parseFont(Text text, Properties& target, const Properties& parent) {
    Properties font;
    Text word = takeWord(text);
    for (; !word.empty(); word = takeWord(text)) {
        if (isKeyword(word, "normal"))
            continue;
        if (const auto weight = parseFontWeight(word, font, parent))
            font.fontWeight = *weight;
        else if (parseFontStyle(word).value_or(false))
            font.isItalic = true;
        else if (isKeyword(word, "small-caps"))
            font.hasSmallCaps = true;
        else if (const auto stretch = word.ends_with('%') ? std::nullopt : parseFontStretch(word))
            font.fontStretch = *stretch;
        else
            break;
    }
    const auto size = parseFontSize(word, font, parent);
    if (!size || text.empty())
        return false;
    font.fontSize = *size;
    if (text.starts_with('/')) {
        text = trimmed(text.substr(1));
        font.lineHeight = parseLineHeight(takeWord(text), font, parent).value_or(Length{});
    }
    font.fontFamilies = text;
    copyFont(target, font);
    return true;
}

void copyFont(Properties& target, const Properties& source) {
    const auto parts = [](auto& p) {
        return std::tie(p.fontFamilies, p.fontSize, p.fontWeight, p.isItalic, p.fontStretch, p.hasSmallCaps,
                        p.fontSizeAdjust, p.isKerned, p.lineHeight);
    };
    parts(target) = parts(source);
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

std::optional<double> parseFontWeight(Text text, const Properties&, const Properties& parent) {
    if (const auto number = parseNumber(text))
        return *number >= 1 && *number <= 1000 ? number : std::nullopt;
    const double from = parent.fontWeight;
    if (isKeyword(text, "bolder"))
        return from < 350 ? 400 : std::max(from, from < 550 ? 700.0 : 900.0);
    if (isKeyword(text, "lighter"))
        return from >= 750 ? 700 : std::min(from, from < 550 ? 100.0 : 400.0);
    return oneOf<double>(text, {{"normal", 400}, {"bold", 700}});
}

std::optional<bool> parseFontStyle(Text text) {
    return oneOf<bool>(takeWord(text), {{"normal", false}, {"italic", true}, {"oblique", true}});
}

std::optional<Text> parseFontStretch(Text text) {
    if (const auto width = parseLength(text, 0); width && width->isPercentage) {
        if (width->value == 100)
            return "";
        return width->value < 100 ? "Condensed" : "Expanded";
    }
    return oneOf<Text>(text, {{"normal", ""},
                              {"ultra-condensed", "Ultra Condensed"},
                              {"extra-condensed", "Extra Condensed"},
                              {"condensed", "Condensed"},
                              {"narrower", "Condensed"},
                              {"semi-condensed", "Semi Condensed"},
                              {"semi-expanded", "Semi Expanded"},
                              {"expanded", "Expanded"},
                              {"wider", "Expanded"},
                              {"extra-expanded", "Extra Expanded"},
                              {"ultra-expanded", "Ultra Expanded"}});
}

std::optional<bool> parseFontVariant(Text text) {
    return oneOf<bool>(text, {{"normal", false}, {"none", false}, {"small-caps", true}});
}

std::optional<double> parseFontSizeAdjust(Text text) { return isKeyword(text, "none") ? 0 : parseNumber(text); }

std::optional<bool> parseKerning(Text text) {
    return parseLength(text, 0) ? false : oneOf<bool>(text, {{"auto", true}, {"normal", true}, {"none", false}});
}

std::optional<double> parseSpacing(Text text, const Properties& own, const Properties&) {
    const auto length = isKeyword(text, "normal") ? Length{} : parseLength(text, own.fontSize);
    return length ? std::optional(length->resolved(own.fontSize)) : std::nullopt;
}

std::optional<Length> parseLineHeight(Text text, const Properties& own, const Properties&) {
    if (const auto factor = parseNumber(text))
        return Length{100 * *factor, true};
    return isKeyword(text, "normal") ? Length{} : parseLength(text, own.fontSize);
}

std::optional<TextAlignment> parseTextAnchor(Text text) {
    using enum TextAlignment;
    return oneOf<TextAlignment>(text, {{"start", Left}, {"middle", Center}, {"end", Right}});
}

std::optional<TextAlignment> parseTextAlign(Text text) {
    using enum TextAlignment;
    // It has no bearing on <text>, so no value is worth a warning.
    return oneOf<TextAlignment>(
               text, {{"left", Left}, {"center", Center}, {"right", Right}, {"end", Right}, {"justify", Justified}})
        .value_or(Natural);
}

std::optional<bool> parseWritingMode(Text text) {
    return oneOf<bool>(text, {{"horizontal-tb", false},
                              {"lr", false},
                              {"lr-tb", false},
                              {"rl", false},
                              {"rl-tb", false},
                              {"tb", true},
                              {"tb-rl", true},
                              {"vertical-rl", true},
                              {"vertical-lr", true}});
}

std::optional<bool> parseDirection(Text text) { return oneOf<bool>(text, {{"ltr", false}, {"rtl", true}}); }

std::optional<bool> parseUnicodeBidi(Text text) {
    return isKeyword(text, "bidi-override") || isKeyword(text, "isolate-override");
}

std::optional<bool> parseWhiteSpace(Text text) {
    return oneOf<bool>(text, {{"default", false},
                              {"normal", false},
                              {"nowrap", false},
                              {"pre-line", false},
                              {"preserve", true},
                              {"pre", true},
                              {"pre-wrap", true},
                              {"break-spaces", true}});
}

std::optional<Baseline> parseDominantBaseline(Text text, const Properties&, const Properties& parent) {
    const auto baseline = parseBaseline(text);
    return baseline ? baseline
                    : oneOf<Baseline>(text, {{"auto", Baseline::Alphabetic},
                                             {"use-script", Baseline::Alphabetic},
                                             {"no-change", parent.dominantBaseline},
                                             {"reset-size", parent.dominantBaseline}});
}

std::optional<std::optional<Baseline>> parseAlignmentBaseline(Text text) {
    const auto baseline = parseBaseline(text);
    return baseline || isKeyword(text, "auto") || isKeyword(text, "baseline") ? std::make_optional(baseline)
                                                                              : std::nullopt;
}

std::optional<BaselineShift> parseBaselineShift(Text text, const Properties& own, const Properties&) {
    if (const auto length = parseLength(text, own.fontSize))
        return BaselineShift{length->resolved(own.fontSize)};
    return oneOf<BaselineShift>(text, {{"baseline", {}}, {"super", {0, 1}}, {"sub", {0, -1}}});
}

std::optional<Decorations> parseDecorations(Text text) {
    Decorations lines;
    bool isNone = false;
    forEachWord(text, [&](Text word) {
        isNone = isNone || isKeyword(word, "none");
        if (const auto line = oneOf<Decoration>(
                word, {{"underline", Underline}, {"overline", Overline}, {"line-through", LineThrough}}))
            lines.set(*line);
    });
    return isNone || lines.any() ? std::optional(lines) : std::nullopt;
}

} // namespace burin::svg
