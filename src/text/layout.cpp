#include "text/layout.h"

#include "text/face.h"
#include "text/shaping.h"

namespace burin::text {
namespace {

/// Fallback fonts have no say, so that lines keep an even pitch whatever is typed in them.
Face::Metrics lineMetrics(const RunFinder& finder, const Paragraph& paragraph, Position begin) {
    Face::Metrics largest;
    const auto include = [&](const Span& span) {
        const Face::Metrics& metrics = finder.faceOf(span)->metrics();
        largest = {std::max(largest.ascent, metrics.ascent * span.size),
                   std::max(largest.descent, metrics.descent * span.size),
                   std::max(largest.lineGap, metrics.lineGap * span.size)};
    };
    include(finder.spanAt(begin));
    for (const Run& run : paragraph.runs)
        include(*run.span);
    return largest;
}

} // namespace

Rect Layout::box() const {
    Rect all;
    for (const Line& line : lines)
        all = all.united(line.box);
    return all;
}

Path Layout::outline() const {
    Path all;
    for (const Line& line : lines) {
        for (const Glyph& glyph : line.glyphs)
            all.add(*glyph.outline, glyph.placement);
    }
    return all;
}

Layout layOut(QStringView characters, std::span<const Span> spans, Point origin) {
    const RunFinder finder(characters, spans);
    Layout layout;
    for (Position begin = 0; begin <= characters.size(); begin = layout.lines.back().end + 1) {
        const Position lineBreak = characters.indexOf(u'\n', begin);
        Line line{.begin = begin, .end = lineBreak < 0 ? characters.size() : lineBreak};
        Paragraph paragraph = finder.paragraph(line.begin, line.end);

        const Face::Metrics metrics = lineMetrics(finder, paragraph, begin);
        line.baseline = begin == 0 ? origin.y : layout.lines.back().box.bottom + metrics.lineGap + metrics.ascent;
        line.box = {origin.x, line.baseline - metrics.ascent, origin.x, line.baseline + metrics.descent};
        line.rightToLeft = paragraph.rightToLeft;

        orderVisually(paragraph.runs);
        for (const Run& run : paragraph.runs)
            appendRun(line, run, characters);
        if (!std::ranges::is_sorted(line.cells, {}, &Cell::begin))
            std::ranges::sort(line.cells, {}, &Cell::begin);
        layout.lines.push_back(std::move(line));
    }
    return layout;
}

} // namespace burin::text
