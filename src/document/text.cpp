#include "document/text.h"

#include "document/node.h"

namespace burin {
namespace {

using Spans = std::vector<TextSpan>;

bool lookAlike(const Shared<Style>& a, const Shared<Style>& b) {
    return a.get() == b.get() || (a->font == b->font && a->fill == b->fill && a->stroke == b->stroke);
}

/// Adds to `out` what `spans` has between `begin` and `end`, moved by `shift`.
void copyPart(const Spans& spans, qsizetype begin, qsizetype end, qsizetype shift, Spans& out) {
    for (const TextSpan& span : spans) {
        if (const auto from = std::max(span.begin, begin), to = std::min(span.end, end); from < to)
            out.push_back({from + shift, to + shift, span.style});
    }
}

} // namespace

void setSpans(Node& node, const Spans& all) {
    if (!all.empty() && !lookAlike(node.style, all.front().style))
        node.style = withCharacterStyle(*node.style, *all.front().style);
    Spans& spans = std::get<Text>(node.content).spans;
    spans.clear();
    for (const TextSpan& span : all) {
        if (lookAlike(span.style, node.style))
            continue;
        if (!spans.empty() && spans.back().end == span.begin && lookAlike(spans.back().style, span.style)) {
            spans.back().end = span.end;
            continue;
        }
        spans.push_back(span);
        if (Style bare = withCharacterStyle({}, *span.style); bare != *span.style)
            spans.back().style = std::move(bare);
    }
}

std::vector<TextSpan> allSpans(const Text& text, const Shared<Style>& style) {
    Spans all;
    qsizetype reached = 0;
    for (const TextSpan& span : text.spans) {
        if (reached < span.begin)
            all.push_back({reached, span.begin, style});
        reached = all.emplace_back(span).end;
    }
    if (all.empty() || reached < text.characters.size())
        all.push_back({reached, text.characters.size(), style});
    return all;
}

Style withCharacterStyle(Style whole, const Style& characters) {
    whole.font = characters.font;
    whole.fill = characters.fill;
    whole.stroke = characters.stroke;
    return whole;
}

Shared<Style> styleAt(const Node& node, qsizetype position) {
    const auto& text = std::get<Text>(node.content);
    position = std::min(position, text.characters.size() - 1);
    const auto span = std::ranges::upper_bound(text.spans, position, {}, &TextSpan::end);
    if (span == text.spans.end() || span->begin > position)
        return node.style;
    return withCharacterStyle(*node.style, *span->style);
}

void replaceCharacters(Node& node, qsizetype begin, qsizetype end, const QString& characters,
                       const Shared<Style>& style) {
    auto& text = std::get<Text>(node.content);
    const Spans before = allSpans(text, node.style);
    Spans after;
    copyPart(before, 0, begin, 0, after);
    if (!characters.isEmpty())
        after.push_back({begin, begin + characters.size(), style});
    copyPart(before, end, text.characters.size(), characters.size() - (end - begin), after);
    text.characters.replace(begin, end - begin, characters);
    setSpans(node, after);
}

void restyleCharacters(Node& node, qsizetype begin, qsizetype end, const StyleChange& change) {
    const auto& text = std::get<Text>(node.content);
    const Spans before = allSpans(text, node.style);
    Spans after;
    copyPart(before, 0, begin, 0, after);
    const std::size_t first = after.size();
    copyPart(before, begin, end, 0, after);
    for (TextSpan& span : std::span(after).subspan(first)) {
        Style style = *span.style;
        change(style);
        span.style = std::move(style);
    }
    copyPart(before, end, text.characters.size(), 0, after);
    setSpans(node, after);
}

} // namespace burin
