#include "exchange/svg_out/writer.h"
#include "scene/resolve_paint.h"
#include "scene/text_item.h"

namespace burin::svg {
namespace {

QString familyOf(QString family) {
    const bool isGeneric = QStringList{"sans-serif", "serif", "monospace", "cursive", "fantasy"}.contains(family);
    return isGeneric ? family : '\'' + family.replace(u'\\', "\\\\").replace(u'\'', "\\'") + '\'';
}

void setFont(Tag& tag, const text::Span& span) {
    tag.set("font-family", familyOf(span.typeface.family)).set("font-size", span.size);
    if (span.typeface.weight != 400)
        tag.set("font-weight", span.typeface.weight);
    if (span.typeface.italic)
        tag.set("font-style", "italic");
    if (span.letterSpacing != 0)
        tag.set("letter-spacing", span.letterSpacing);
    if (span.rise != 0)
        tag.set("baseline-shift", span.rise);
    if (span.isUnderlined || span.isStruckThrough)
        tag.set("text-decoration",
                (QString(span.isUnderlined ? "underline " : "") + (span.isStruckThrough ? "line-through" : ""))
                    .trimmed());
    if (!span.language.empty())
        tag.set("xml:lang", QString::fromStdString(span.language));
}

/// The characters of a line that are placed together: all of them, or where it is justified each word.
struct Chunk {
    qsizetype begin;
    qsizetype end;
    double start; ///< Along the line.
};

std::vector<Chunk> chunksOf(const text::Line& line, const Text& text, bool isJustified) {
    const QStringView characters = QStringView(text.characters).sliced(line.begin, line.end - line.begin);
    const auto runsBackwards = [](const text::Cell& cell) { return cell.trailing < cell.leading; };
    if (!isJustified || !line.isWrapped || std::ranges::any_of(line.cells, runsBackwards))
        return {{line.begin, line.end, line.rightToLeft ? line.box.right : line.box.left}};
    std::vector<Chunk> chunks;
    const bool hasWords = characters.trimmed().contains(u' ');
    for (const text::Cell& cell : line.cells) {
        if (chunks.empty() || !hasWords || text.characters[cell.begin - 1] == u' ')
            chunks.push_back({cell.begin, cell.end, cell.leading});
        chunks.back().end = cell.end;
    }
    return chunks;
}

} // namespace

/// Nothing where the text has something that SVG's cannot have.
std::optional<Tag> Writer::liveText(const Node& node, const Place& outer) {
    const Text& text = *node.as<Text>();
    const Typesetting& how = node.style->typesetting;
    const text::Layout layout = scene::layOut(text, node.style);
    if (text.isOnPath() && (layout.lines.size() > 1 || how.isVertical))
        return std::nullopt;

    // Columns are placed by their middles, in coordinates that are not turned as the flow's are.
    const Transform fromFlow = how.isVertical ? Transform::rotation({90}) : Transform{};
    const Transform transform =
        text.isOnPath() ? Transform{} : layout.transform * fromFlow.inverse().value_or(Transform{});
    Place place = outer;
    place.toScene = place.toScene * transform;
    const Path frame = Path::rectangle(scene::paintBoxOf(scene::textParts(text, node.style)));
    const auto paintOf = [&](const Paint& paint, double margin) {
        scene::Paint resolved = scene::resolve(paint, {frame, margin});
        if (const auto* pattern = std::get_if<Shared<scene::Pattern>>(&resolved); pattern && !(*pattern)->isOnPage)
            resolved = scene::Pattern{(*pattern)->source,
                                      transform.inverse().value_or(Transform{}) * (*pattern)->transform};
        return resolved;
    };

    const std::vector<TextSpan> spans = allSpans(text, node.style);
    std::vector<Tag> styles;
    for (const TextSpan& span : spans) {
        const Style& style = *span.style;
        const scene::Paint fill = paintOf(style.fill.paint, 0);
        const scene::Paint stroke = paintOf(style.stroke.paint, style.stroke.width / 2);
        const auto plain =
            style.stroke.alignment == StrokeAlignment::Center ? plainStrokeOf(style.stroke, place) : std::nullopt;
        if (style.font.widthScale != 1 || style.font.slant != Angle{} || !isNameable(fill) || !isNameable(stroke) ||
            (!plain && !isNone(style.stroke.paint)))
            return std::nullopt;
        Tag& tag = styles.emplace_back(Tag{"tspan"});
        setFont(tag, scene::spanOf(span));
        if (isNone(style.fill.paint))
            tag.set("fill", "none");
        else
            setPaint(tag, false, fill, place);
        if (plain && !isNone(style.stroke.paint)) {
            setPaint(tag, true, stroke, place);
            setStroke(tag, *plain);
            if (style.stroke.isBehindFill)
                tag.set("paint-order", "stroke");
        }
    }

    Tag whole{"text"};
    const bool isUniform = styles.size() == 1 && !styles[0].has("baseline-shift");
    if (isUniform)
        whole.attributes = styles[0].attributes;
    whole.set("xml:space", "preserve").setTransform("transform", transform);
    if (how.isVertical)
        whole.set("writing-mode", "tb");
    if (!layout.lines.empty() && layout.lines.front().rightToLeft)
        whole.set("direction", "rtl");
    for (const text::Line& line : layout.lines) {
        for (const auto [begin, end, start] : chunksOf(line, text, how.alignment == TextAlignment::Justified)) {
            Tag& chunk = whole.children.emplace_back(Tag{text.isOnPath() ? "textPath" : "tspan"});
            if (text.isOnPath()) {
                const Path track = how.isPathFlipped ? text.path->reversed() : *text.path;
                chunk.set("xlink:href", m_definitions.add(pathTag(track, place))).set("startOffset", start);
                whole.set("dy", line.baseline);
            } else {
                const Point at = fromFlow(Point{start, how.isVertical ? line.box.center().y : line.baseline});
                chunk.set("x", at.x).set("y", at.y);
            }
            if (line.rightToLeft != layout.lines.front().rightToLeft)
                chunk.set("direction", line.rightToLeft ? "rtl" : "ltr");
            for (auto span = std::ranges::upper_bound(spans, begin, {}, &TextSpan::end);
                 span != spans.end() && span->begin < end; ++span) {
                const qsizetype first = std::max(begin, span->begin);
                Tag& holder = isUniform ? chunk : chunk.children.emplace_back(styles[span - spans.begin()]);
                holder.children.push_back(
                    {.characters = text.characters.mid(first, std::min(end, span->end) - first)});
            }
        }
    }
    if (whole.children.size() == 1 && !text.isOnPath()) {
        Tag only = std::move(whole.children.front());
        std::ranges::move(only.attributes, std::back_inserter(whole.attributes));
        whole.children = std::move(only.children);
    }
    return whole;
}

} // namespace burin::svg
