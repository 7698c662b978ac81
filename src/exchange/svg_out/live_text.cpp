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
    if (span.wordSpacing != 0)
        tag.set("word-spacing", span.wordSpacing);
    if (!span.isKerned)
        tag.set("style", "font-kerning:none");
    if (span.hasSmallCaps)
        tag.set("font-variant", "small-caps");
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
    double at;                    ///< Where its anchor lies along the line.
    const char* anchor = nullptr; ///< Null for its start.
};

/// Its alignment then survives a change of font. Readers disagree on where right-to-left text starts, but not on
/// its middle.
Chunk wholeLine(const text::Line& line, const Text& text, TextAlignment alignment) {
    qsizetype end = line.end;
    while (line.isWrapped && end > line.begin && text.characters[end - 1] == u' ')
        --end;
    if (line.rightToLeft || alignment == TextAlignment::Center)
        return {line.begin, end, line.box.center().x, "middle"};
    return alignment == TextAlignment::Right ? Chunk{line.begin, end, line.box.right, "end"}
                                             : Chunk{line.begin, line.end, line.box.left};
}

std::vector<Chunk> chunksOf(const text::Line& line, const Text& text, TextAlignment alignment) {
    const QStringView characters = QStringView(text.characters).sliced(line.begin, line.end - line.begin);
    const auto runsBackwards = [](const text::Cell& cell) { return cell.trailing < cell.leading; };
    if (alignment != TextAlignment::Justified || !line.isWrapped || std::ranges::any_of(line.cells, runsBackwards))
        return {wholeLine(line, text, alignment)};
    std::vector<Chunk> chunks;
    const bool hasWords = characters.trimmed().contains(u' ');
    for (const text::Cell& cell : line.cells) {
        if (chunks.empty() || !hasWords || text.characters[cell.begin - 1] == u' ')
            chunks.push_back({cell.begin, cell.end, cell.leading});
        chunks.back().end = cell.end;
    }
    return chunks;
}

/// Each span's share of the chunk, within a copy of its tag; or bare, where there are no tags.
std::vector<Tag> charactersOf(const Chunk& chunk, const Text& text, std::span<const TextSpan> spans,
                              std::span<const Tag> styles) {
    std::vector<Tag> tags;
    for (auto span = std::ranges::upper_bound(spans, chunk.begin, {}, &TextSpan::end);
         span != spans.end() && span->begin < chunk.end; ++span) {
        const qsizetype first = std::max(chunk.begin, span->begin);
        std::vector<Tag>& holder = styles.empty() ? tags : tags.emplace_back(styles[span - spans.begin()]).children;
        holder.push_back({.characters = text.characters.mid(first, std::min(chunk.end, span->end) - first)});
    }
    return tags;
}

/// Columns are placed by their middles, in coordinates that are not turned as the flow's are.
Transform turnOfFlow(const Typesetting& how) { return Transform::rotation({how.isVertical ? 90.0 : 0.0}); }

/// A tag for each chunk. A lone one is the text itself.
void addLines(Tag& whole, const Node& node, const text::Layout& layout, std::span<const TextSpan> spans,
              std::span<const Tag> styles) {
    const Text& text = *node.as<Text>();
    const Typesetting& how = node.style->typesetting;
    for (const text::Line& line : layout.lines) {
        for (const Chunk& chunk : chunksOf(line, text, how.alignment)) {
            const Point at = turnOfFlow(how)(Point{chunk.at, how.isVertical ? line.box.center().y : line.baseline});
            Tag& tag = whole.children.emplace_back(Tag{"tspan", {}, charactersOf(chunk, text, spans, styles)});
            tag.set("x", at.x).set("y", at.y);
            if (chunk.anchor)
                tag.set("text-anchor", chunk.anchor);
            if (line.rightToLeft != layout.lines.front().rightToLeft)
                tag.set("direction", line.rightToLeft ? "rtl" : "ltr");
        }
    }
    if (whole.children.size() == 1) {
        Tag only = std::move(whole.children.front());
        std::ranges::move(only.attributes, std::back_inserter(whole.attributes));
        whole.children = std::move(only.children);
    }
}

} // namespace

/// `fromNode` leads to the coordinates of the text's tag, in which `place` is.
std::optional<Tag> Writer::spanTag(const TextSpan& span, const Path& frame, const Transform& fromNode,
                                   const Place& place) {
    const auto paintOf = [&](const Paint& paint, double margin) {
        scene::Paint resolved = scene::resolve(paint, {frame, margin});
        if (const auto* pattern = std::get_if<Shared<scene::Pattern>>(&resolved); pattern && !(*pattern)->isOnPage)
            resolved = scene::Pattern{(*pattern)->source, fromNode * (*pattern)->transform};
        return resolved;
    };
    const Style& style = *span.style;
    const scene::Paint fill = paintOf(style.fill.paint, 0);
    if (style.font.widthScale != 1 || style.font.slant != Angle{} || !isNameable(fill))
        return std::nullopt;
    Tag tag{"tspan"};
    setFont(tag, scene::spanOf(span));
    if (isNone(style.fill.paint))
        tag.set("fill", "none");
    else
        setPaint(tag, false, fill, place);
    if (isNone(style.stroke.paint))
        return tag;

    const scene::Paint stroke = paintOf(style.stroke.paint, style.stroke.width / 2);
    const auto plain = plainStrokeOf(style.stroke, place);
    if (!plain || style.stroke.alignment != StrokeAlignment::Center || !isNameable(stroke))
        return std::nullopt;
    setPaint(tag, true, stroke, place);
    setStroke(tag, *plain);
    if (style.stroke.isBehindFill)
        tag.set("paint-order", "stroke");
    return tag;
}

std::optional<Tag> Writer::liveText(const Node& node, Place place) {
    const Text& text = *node.as<Text>();
    const Typesetting& how = node.style->typesetting;
    const text::Layout layout = scene::layOut(text, node.style);
    const text::Line& firstLine = layout.lines.front();
    if (text.isOnPath() && (layout.lines.size() > 1 || how.isVertical))
        return std::nullopt;
    const Transform transform = text.isOnPath() ? Transform{} : layout.transform * inverseOf(turnOfFlow(how));
    place.toScene = place.toScene * transform;

    const Path frame = Path::rectangle(scene::paintBoxOf(scene::textParts(text, node.style)));
    const std::vector<TextSpan> spans = allSpans(text, node.style);
    std::vector<Tag> styles;
    for (const TextSpan& span : spans) {
        auto tag = spanTag(span, frame, inverseOf(transform), place);
        if (!tag)
            return std::nullopt;
        styles.push_back(std::move(*tag));
    }

    Tag whole{"text"};
    if (styles.size() == 1 && !styles[0].has("baseline-shift"))
        whole.attributes = std::exchange(styles, {})[0].attributes;
    whole.set("xml:space", "preserve").setTransform("transform", transform);
    if (how.isVertical)
        whole.set("writing-mode", "tb");
    if (firstLine.rightToLeft)
        whole.set("direction", "rtl");
    if (!text.isOnPath()) {
        addLines(whole, node, layout, spans, styles);
        return whole;
    }
    const Chunk chunk = wholeLine(firstLine, text, how.alignment);
    const QString track = m_definitions.add(pathTag(how.isPathFlipped ? text.path->reversed() : *text.path, place));
    whole.children.emplace_back(Tag{"textPath", {}, charactersOf(chunk, text, spans, styles)})
        .set("xlink:href", track)
        .set("startOffset", chunk.at);
    if (chunk.anchor)
        whole.set("text-anchor", chunk.anchor);
    if (firstLine.baseline != 0)
        whole.set("dy", firstLine.baseline);
    return whole;
}

} // namespace burin::svg
