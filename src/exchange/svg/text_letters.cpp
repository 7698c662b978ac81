#include "exchange/svg/text_letters.h"

#include "base/limits.h"
#include "exchange/svg/nodes.h"
#include "exchange/svg/structure.h"
#include "geometry/path_data.h"
#include "scene/text_item.h"

namespace burin::svg {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSpanTags{"tspan"sv,    "a"sv,       "tref"sv,     "altGlyph"sv,
                               "textPath"sv, "flowDiv"sv, "flowPara"sv, "flowSpan"sv};

bool isStroked(const Format& format) {
    const PaintValue& stroke = format.properties().stroke;
    return stroke.kind != PaintValue::Kind::None || !stroke.server.empty();
}

/// A Text's own lines have the paint of their letters, and make one shape with them.
bool canDrawLinesOf(const Format& format, const Format& decorator) {
    const auto fillOf = [](const Format& f) {
        const Properties& p = f.properties();
        return std::tie(p.fill.kind, p.fill.color, p.fill.server, p.fillOpacity, p.color, f.opacity);
    };
    return fillOf(format) == fillOf(decorator) && !isStroked(format) && !isStroked(decorator);
}

/// The outline of a path or a basic shape, in the user space that it lies in.
Path outlineOf(Instance shape) {
    shape.purpose = Purpose::Measure;
    static constexpr std::array kShapes{"path"sv, "rect"sv,     "circle"sv, "ellipse"sv,
                                        "line"sv, "polyline"sv, "polygon"sv};
    shape.properties.displayed = true;
    const auto node = std::ranges::contains(kShapes, shape.element.tag) ? convert(shape) : std::nullopt;
    if (!node)
        return {};
    return std::visit(
        [&](const auto& content) {
            if constexpr (requires { pathOf(content); })
                return pathOf(content)->transformed(node->transform);
            else
                return Path();
        },
        node->content);
}

Font fontOf(const Letter& letter) {
    const auto limited = [](double length) { return std::clamp(length, -limits::kLength, limits::kLength); };
    Font font = static_cast<const Font&>(*letter.font);
    font.letterSpacing = limited(font.letterSpacing + letter.spacing);
    font.baselineShift = limited(letter.rise);
    font.widthScale = letter.widthScale;
    return font;
}

} // namespace

TextContent::TextContent(const Instance& text) : isVertical(text.properties.isVertical) {
    Format& format =
        m_formats.emplace_back(Format{.instance = text, .alignment = text.properties.alignmentBaseline});
    for (const Instance* outer = &text; outer; outer = outer->parent)
        format.instance.properties.decorations |= outer->properties.decorations;
    read(format);
    dropLastSpace();
}

void TextContent::read(Format& format) {
    const Instance& instance = format.instance;
    const std::size_t first = letters.size();
    instance.context.job.spend(1);
    chooseFonts(format);
    readFitting(format);
    if (instance.element.tag == "tref") {
        if (const Element* source = instance.target(instance.element.href()))
            readCharacters(*source, format);
    } else {
        for (const Element* child : instance.element.children)
            readChild(*child, format);
    }
    if (instance.element.tag == "flowPara") {
        dropLastSpace();
        letters.push_back({u'\n', &format, format.candidates.data()});
    }
    if (instance.element.tag != "textPath" && instance.element.tag != "a")
        readPositions(instance, first);
}

void TextContent::readChild(const Element& child, const Format& parent) {
    if (child.tag.empty() && parent.instance.element.tag != "flowRoot")
        add(child.characters, parent);
    if (!std::ranges::contains(kSpanTags, child.tag) || !meetsConditions(child))
        return;
    Format format{.instance = parent.instance.within(child),
                  .shift = parent.shift,
                  .decorators = parent.decorators,
                  .course = parent.course,
                  .fitting = parent.fitting};
    const Properties& properties = format.properties();
    if (!properties.displayed)
        return;
    if (child.tag == "textPath") {
        format.course =
            parent.course || parent.instance.element.tag == "tspan" ? nullptr : courseOf(format.instance);
        if (!format.course)
            return;
    }
    if (properties.hasClipMaskOrFilter())
        parent.instance.context.warnings.add(
            phrase("Svg", "a clip, mask or filter on a part of a text was ignored"));
    format.alignment = properties.alignmentBaseline ? properties.alignmentBaseline : parent.alignment;
    format.opacity = parent.opacity * properties.opacity;
    read(m_formats.emplace_back(std::move(format)));
}

void TextContent::readCharacters(const Element& element, const Format& format) {
    format.instance.context.job.spend(1);
    add(element.characters, format);
    for (const Element* child : element.children)
        readCharacters(*child, format);
}

void TextContent::add(std::string_view characters, const Format& format) {
    constexpr int kLettersToAnElement = 4;
    format.instance.context.job.spend(std::ssize(characters) / kLettersToAnElement);
    const Properties& properties = format.properties();
    const bool isShown = properties.visible && properties.fontSize >= kSmallestFontSize;
    for (char32_t character : QString::fromUtf8(QByteArrayView(characters)).toUcs4()) {
        if (character == '\n' || character == '\r' || character == '\t')
            character = ' ';
        if (character == ' ' && !properties.keepsSpaces &&
            (letters.empty() || letters.back().unit == u' ' || letters.back().unit == u'\n'))
            continue;
        const auto found =
            std::ranges::find_if(format.candidates, [&](const Candidate& c) { return c.face->has(character); });
        const Candidate& font = found == format.candidates.end() ? format.candidates[0] : *found;
        for (const char16_t unit : QChar::fromUcs4(character))
            letters.push_back({unit, &format, &font, isShown});
    }
}

void TextContent::dropLastSpace() {
    if (!letters.empty() && letters.back().unit == u' ' && !letters.back().format->properties().keepsSpaces)
        letters.pop_back();
}

void TextContent::chooseFonts(Format& format) const {
    const Properties& properties = format.properties();
    format.candidates = candidatesFor(properties);
    if (const auto [length, script] = properties.baselineShift; &format != &m_formats.front()) {
        const double height = script > 0 ? format.metrics().superscriptRise : format.metrics().subscriptDrop;
        format.shift += length + script * height * format.size();
    }
    for (const Decoration line : {Underline, Overline, LineThrough}) {
        const Format*& decorator = format.decorators[line];
        decorator = properties.decorations[line] ? &format : decorator;
        format.liveDecorations[line] =
            decorator && line != Overline && !isVertical && canDrawLinesOf(format, *decorator);
    }
    for (Candidate& candidate : format.candidates) {
        candidate.isUnderlined = format.liveDecorations[Underline];
        candidate.isStruckThrough = format.liveDecorations[LineThrough];
    }
}

void TextContent::readFitting(Format& format) {
    const auto length = format.instance.length("textLength", isVertical ? Axis::Y : Axis::X);
    if (!length || *length < 0)
        return;
    if (format.fitting)
        format.fitting->length -= *length;
    format.fitting = &m_fittings.emplace_back(
        Fitting{*length, format.instance.element.attribute("lengthAdjust") == "spacingAndGlyphs"});
}

/// The elements within this one have had their say, which stands.
void TextContent::readPositions(const Instance& instance, std::size_t first) {
    const auto readList = [&](std::string_view name, Axis axis, std::optional<double> Letter::* member) {
        const auto list = parseLengths(instance.element.attribute(name).value_or(""), instance.properties.fontSize);
        if (!list)
            instance.context.warnings.invalidValue(name);
        if (!list || list->empty())
            return;
        auto next = list->begin();
        for (Letter& letter : std::span(letters).subspan(first)) {
            if (letter.unit.isLowSurrogate())
                continue;
            if (next == list->end() && member != &Letter::rotate)
                break;
            // The last angle goes on for the rest.
            const Length given = next == list->end() ? list->back() : *next++;
            letter.*member = (letter.*member).value_or(instance.resolved(given, axis));
        }
    };
    readList("x", Axis::X, &Letter::x);
    readList("y", Axis::Y, &Letter::y);
    readList("dx", Axis::X, &Letter::dx);
    readList("dy", Axis::Y, &Letter::dy);
    readList("rotate", Axis::X, &Letter::rotate);
}

const Course* TextContent::courseOf(const Instance& textPath) {
    const Element& element = textPath.element;
    Path path = parsePathData(element.attribute("path").value_or(""), PathSyntax::Svg).path;
    const Element* shape = path.isEmpty() ? textPath.target(element.href()) : nullptr;
    if (shape)
        path = outlineOf(textPath.serving(*shape));
    if (path.isEmpty() || !isWritable(path))
        return nullptr;
    textPath.context.job.spend(std::ssize(path.points()) / 8);
    Course& course = m_courses.emplace_back(Course{element.attribute("side") == "right" ? path.reversed() : path});
    const double length = course.track.length();
    const double claimed = shape ? parseNumber(shape->attribute("pathLength").value_or("")).value_or(0) : 0;
    const Length offset = textPath.length("startOffset").value_or(Length{});
    course.start = offset.resolved(length) * (claimed > 1e-9 && !offset.isPercentage ? length / claimed : 1);
    return &course;
}

Node assemble(std::span<const Letter> letters, const Typesetting& typesetting, const Painter& painter) {
    const auto traits = [](const Letter& l) {
        return std::tie(l.font, l.isShown, l.spacing, l.widthScale, l.rise);
    };
    Text text;
    std::vector<TextSpan> spans;
    for (const Letter& letter : letters) {
        if (spans.empty() || traits(letter) != traits((&letter)[-1])) {
            Style style = painter ? painter(letter) : Style{};
            style.font = fontOf(letter);
            spans.push_back({text.characters.size(), 0, std::move(style)});
        }
        text.characters += letter.unit;
        spans.back().end = text.characters.size();
    }
    Node node{std::move(text), withCharacterStyle({.typesetting = typesetting}, *spans[0].style)};
    if (painter)
        setSpans(node, spans);
    else
        std::get<Text>(node.content).spans = std::move(spans); // Their paints may yet tell them apart.
    return node;
}

text::Layout measure(std::span<const Letter> letters, const Typesetting& typesetting) {
    const Node node = assemble(letters, typesetting);
    return scene::layOut(*node.as<Text>(), node.style);
}

} // namespace burin::svg
