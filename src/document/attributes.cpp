#include "document/attributes.h"

#include "base/limits.h"
#include "document/stroke_features.h"

#include <array>

namespace burin {
namespace {

using Kind = Attribute::Kind;
using Section = Attribute::Section;

template <class Part, class... Rest>
constexpr bool isOfCharacters(Part Style::*, Rest...) {
    return std::same_as<Part, Font> || std::same_as<Part, Fill> || std::same_as<Part, Stroke>;
}

/// Accessors for the field that a chain of member pointers leads to.
template <auto... members>
constexpr Attribute::Accessors field() {
    using Field = std::remove_cvref_t<decltype((std::declval<Style&>().*....*members))>;
    using Held = std::conditional_t<std::is_enum_v<Field>, int, Field>;
    return {[](const Style& style) -> AttributeValue { return static_cast<Held>((style.*....*members)); },
            [](Style& style, const AttributeValue& value) {
                (style.*....*members) = static_cast<Field>(std::get<Held>(value));
            },
            isOfCharacters(members...)};
}

/// Only a path or a polygon can cross itself or have holes.
bool showsFillRule(const Node& node) {
    return !isNone(node.style->fill.paint) && (node.as<Polygon>() || node.as<Shared<Path>>());
}

bool showsFactors(const Node& node) { return node.style->blend == BlendMode::Factors; }

const auto kAttributes = std::to_array<Attribute>({
    {"opacity", phrase("Attribute", "Opacity"), Section::Object, Kind::Fraction, field<&Style::opacity>(), 0, 1},

    {"stroke", phrase("Attribute", "Paint"), Section::Stroke, Kind::Paint, field<&Style::stroke, &Stroke::paint>()},
    {"stroke-width", phrase("Attribute", "Width"), Section::Stroke, Kind::Length,
     field<&Style::stroke, &Stroke::width>(), 0, limits::kLength},
    {"hairline", phrase("Attribute", "Hairline"), Section::Stroke, Kind::Toggle,
     field<&Style::stroke, &Stroke::isHairline>()},
    {"dash",
     phrase("Attribute", "Dash"),
     Section::Stroke,
     Kind::Dash,
     field<&Style::stroke, &Stroke::dash>(),
     0,
     0,
     {},
     hasFlatStroke},
    {"pen",
     phrase("Attribute", "Pen"),
     Section::Stroke,
     Kind::Pen,
     field<&Style::stroke, &Stroke::pen>(),
     0,
     0,
     {},
     showsPen},
    {"cap", phrase("Attribute", "Cap"), Section::Stroke, Kind::Choice, field<&Style::stroke, &Stroke::cap>(), 0, 0,
     choicesOf(Cap{}), showsCaps},
    {"join", phrase("Attribute", "Join"), Section::Stroke, Kind::Choice, field<&Style::stroke, &Stroke::join>(), 0,
     0, choicesOf(Join{}), showsJoins},
    {"stroke-align", phrase("Attribute", "Align"), Section::Stroke, Kind::Choice,
     field<&Style::stroke, &Stroke::alignment>(), 0, 0, choicesOf(StrokeAlignment{}), showsAlignment},
    {"miter-limit",
     phrase("Attribute", "Miter limit"),
     Section::Stroke,
     Kind::Number,
     field<&Style::stroke, &Stroke::miterLimit>(),
     1,
     1000,
     {},
     showsMiters},
    {"start-arrow",
     phrase("Attribute", "Start arrow"),
     Section::Stroke,
     Kind::Arrowhead,
     field<&Style::stroke, &Stroke::startArrow>(),
     0,
     0,
     {},
     showsArrows},
    {"end-arrow",
     phrase("Attribute", "End arrow"),
     Section::Stroke,
     Kind::Arrowhead,
     field<&Style::stroke, &Stroke::endArrow>(),
     0,
     0,
     {},
     showsArrows},

    {"fill", phrase("Attribute", "Paint"), Section::Fill, Kind::Paint, field<&Style::fill, &Fill::paint>()},
    {"fill-rule", phrase("Attribute", "Rule"), Section::Fill, Kind::Choice, field<&Style::fill, &Fill::rule>(), 0,
     0, choicesOf(FillRule{}), showsFillRule},
    {"stroke-behind",
     phrase("Attribute", "Over stroke"),
     Section::Fill,
     Kind::Toggle,
     field<&Style::stroke, &Stroke::isBehindFill>(),
     0,
     0,
     {},
     [](const Node& node) { return hasFlatStroke(node) && !isNone(node.style->fill.paint); }},

    {"font", phrase("Attribute", "Font"), Section::Text, Kind::FontFamily, field<&Style::font, &Font::family>()},
    {"font-size", phrase("Attribute", "Size"), Section::Text, Kind::Length, field<&Style::font, &Font::size>(),
     0.001, limits::kLength},
    {"font-weight", phrase("Attribute", "Weight"), Section::Text, Kind::Number,
     field<&Style::font, &Font::weight>(), 1, 1000},
    {"italic", phrase("Attribute", "Italic"), Section::Text, Kind::Toggle, field<&Style::font, &Font::isItalic>()},
    {"underline", phrase("Attribute", "Underline"), Section::Text, Kind::Toggle,
     field<&Style::font, &Font::isUnderlined>()},
    {"strike-through", phrase("Attribute", "Strike-through"), Section::Text, Kind::Toggle,
     field<&Style::font, &Font::isStruckThrough>()},
    {"script", phrase("Attribute", "Script"), Section::Text, Kind::Choice, field<&Style::font, &Font::script>(), 0,
     0, choicesOf(Script{})},
    {"width-scale", phrase("Attribute", "Width scale"), Section::Text, Kind::Fraction,
     field<&Style::font, &Font::widthScale>(), 0.01, 100},
    {"slant", phrase("Attribute", "Slant"), Section::Text, Kind::Angle,
     field<&Style::font, &Font::slant, &Angle::degrees>(), -80, 80},
    {"letter-spacing", phrase("Attribute", "Letter spacing"), Section::Text, Kind::Length,
     field<&Style::font, &Font::letterSpacing>(), -limits::kLength, limits::kLength},
    {"word-spacing", phrase("Attribute", "Word spacing"), Section::Text, Kind::Length,
     field<&Style::font, &Font::wordSpacing>(), -limits::kLength, limits::kLength},
    {"baseline-shift", phrase("Attribute", "Baseline shift"), Section::Text, Kind::Length,
     field<&Style::font, &Font::baselineShift>(), -limits::kLength, limits::kLength},
    {"kerning", phrase("Attribute", "Kerning"), Section::Text, Kind::Toggle,
     field<&Style::font, &Font::isKerned>()},
    {"small-caps", phrase("Attribute", "Small capitals"), Section::Text, Kind::Toggle,
     field<&Style::font, &Font::hasSmallCaps>()},
    {"language", phrase("Attribute", "Language"), Section::Text, Kind::Language,
     field<&Style::font, &Font::language>()},
    {"text-align", phrase("Attribute", "Alignment"), Section::Text, Kind::Choice,
     field<&Style::typesetting, &Typesetting::alignment>(), 0, 0, choicesOf(TextAlignment{})},
    {"text-anchor", phrase("Attribute", "Anchor"), Section::Text, Kind::Choice,
     field<&Style::typesetting, &Typesetting::anchor>(), 0, 0, choicesOf(TextAnchor{})},
    {"line-spacing", phrase("Attribute", "Line spacing"), Section::Text, Kind::Fraction,
     field<&Style::typesetting, &Typesetting::lineSpacing>(), 0.1, 100},
    {"wrap-width", phrase("Attribute", "Wrapping width"), Section::Text, Kind::Length,
     field<&Style::typesetting, &Typesetting::wrapWidth>(), 0, limits::kLength},
    {"vertical", phrase("Attribute", "Vertical writing"), Section::Text, Kind::Toggle,
     field<&Style::typesetting, &Typesetting::isVertical>()},
    {"text-rotation", phrase("Attribute", "Rotation"), Section::Text, Kind::Angle,
     field<&Style::typesetting, &Typesetting::rotation, &Angle::degrees>(), -360, 360},
    {"path-offset", phrase("Attribute", "Offset along the path"), Section::Text, Kind::Length,
     field<&Style::typesetting, &Typesetting::pathOffset>(), -limits::kLength, limits::kLength},
    {"path-flip", phrase("Attribute", "Other side of the path"), Section::Text, Kind::Toggle,
     field<&Style::typesetting, &Typesetting::isPathFlipped>()},

    {"blur", phrase("Attribute", "Blur"), Section::Effects, Kind::Blur, field<&Style::blur>()},
    {"shadow", phrase("Attribute", "Shadow"), Section::Effects, Kind::Shadow, field<&Style::shadow>()},
    {"blend", phrase("Attribute", "Blend"), Section::Effects, Kind::Choice, field<&Style::blend>(), 0, 0,
     choicesOf(BlendMode{})},
    {"source-factor", phrase("Attribute", "Source ×"), Section::Effects, Kind::Choice,
     field<&Style::factors, &BlendFactors::source>(), 0, 0, choicesOf(BlendFactor{}), showsFactors},
    {"destination-factor", phrase("Attribute", "Dest. ×"), Section::Effects, Kind::Choice,
     field<&Style::factors, &BlendFactors::destination>(), 0, 0, choicesOf(BlendFactor{}), showsFactors},
    {"isolate",
     phrase("Attribute", "Isolate"),
     Section::Effects,
     Kind::Toggle,
     field<&Style::isolates>(),
     0,
     0,
     {},
     [](const Node& node) { return node.as<Group>() != nullptr; }},
    {"crisp",
     phrase("Attribute", "Crisp edges"),
     Section::Effects,
     Kind::Toggle,
     field<&Style::isCrisp>(),
     0,
     0,
     {},
     [](const Node& node) { return !node.as<Group>(); }},
});
static_assert(kAttributes.size() <= 64, "The inspector keeps sets of attributes in one word");

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::contains(keys, key);
}

bool appliesToMark(std::string_view key, const Mark& mark) {
    if (isFilledIn(mark))
        return key == "stroke";
    return isAmong(key, {"stroke", "stroke-width", "hairline", mark.shape == MarkShape::Ring ? "fill" : "cap"});
}

bool appliesToDimension(std::string_view key) {
    return isAmong(key, {"stroke", "stroke-width", "hairline", "start-arrow", "end-arrow", "font", "font-size",
                         "font-weight", "italic", "underline", "strike-through"});
}

} // namespace

bool Attribute::appliesTo(const Content& content) const {
    if (section == Section::Object || section == Section::Effects)
        return true;
    if (const auto* mark = std::get_if<Mark>(&content))
        return appliesToMark(key, *mark);
    if (std::holds_alternative<Dimension>(content))
        return appliesToDimension(key);
    if (section != Section::Text)
        return !std::holds_alternative<Group>(content) &&
               (section == Section::Stroke || !std::holds_alternative<Line>(content));
    const auto* text = std::get_if<Text>(&content);
    if (key == "path-offset" || key == "path-flip")
        return text && text->isOnPath();
    return text && !(text->isOnPath() && (key == "wrap-width" || key == "text-rotation"));
}

std::span<const Attribute> attributes() { return kAttributes; }

const Attribute* findAttribute(std::string_view key) {
    const auto* found = std::ranges::find(kAttributes, key, &Attribute::key);
    return found == kAttributes.end() ? nullptr : found;
}

} // namespace burin
