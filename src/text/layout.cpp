#include "text/layout.h"

#include "text/face.h"
#include "text/line_setter.h"

#include <deque>

namespace burin::text {
namespace {

/// Fallback fonts have no say, so that lines keep an even pitch whatever is typed in them.
Face::Metrics lineMetrics(const RunFinder& finder, const Row& row, Position begin) {
    Face::Metrics largest;
    const Span* last = nullptr;
    const auto include = [&](const Span& span) {
        if (std::exchange(last, &span) == &span)
            return;
        const Face::Metrics& metrics = finder.faceOf(span)->metrics();
        largest = {std::max(largest.ascent, metrics.ascent * span.size),
                   std::max(largest.descent, metrics.descent * span.size),
                   std::max(largest.lineGap, metrics.lineGap * span.size)};
    };
    include(finder.spanAt(begin));
    for (const Cluster& cluster : row.body)
        include(*cluster.run->span);
    return largest;
}

/// The lines of `rows`, without glyphs. Each starts at x = 0, and the first baseline is y = 0.
std::vector<Line> stacked(std::span<const Row> rows, const RunFinder& finder, double lineSpacing) {
    std::vector<Line> lines;
    lines.reserve(rows.size());
    for (const Row& row : rows) {
        const Paragraph& paragraph = row.paragraph->paragraph;
        const Line* above = lines.empty() ? nullptr : &lines.back();
        Line line{.begin = above && above->isWrapped ? above->end : paragraph.begin,
                  .end = paragraph.end,
                  .rightToLeft = paragraph.rightToLeft,
                  .isWrapped = row.isWrapped};
        if (row.isWrapped)
            line.end = (row.hanging.empty() ? row.body : row.hanging).back().end();
        const Face::Metrics metrics = lineMetrics(finder, row, line.begin);
        if (above) {
            const double pitch = above->box.bottom - above->baseline + metrics.lineGap + metrics.ascent;
            line.baseline = above->baseline + pitch * lineSpacing;
        }
        line.box = {0, line.baseline - metrics.ascent, row.width(), line.baseline + metrics.descent};
        lines.push_back(std::move(line));
    }
    return lines;
}

/// How much of the room that a line leaves lies on its left.
double shareOnTheLeft(const Line& line, TextAlignment alignment) {
    switch (alignment) {
    case TextAlignment::Left: return 0;
    case TextAlignment::Center: return 0.5;
    case TextAlignment::Right: return 1;
    default: return line.rightToLeft ? 1 : 0;
    }
}

double anchorOf(const Rect& all, const Line& first, const Setting& setting) {
    switch (setting.anchor) {
    case TextAnchor::Top: return all.top;
    case TextAnchor::Middle: return all.center().y;
    case TextAnchor::Bottom: return all.bottom;
    case TextAnchor::Baseline: break;
    }
    return setting.isVertical ? first.box.center().y : first.baseline;
}

/// Moves the lines to their places, and sets the box.
void arrange(Layout& layout, const Setting& setting) {
    Rect all;
    for (const Line& line : layout.lines)
        all = all.united(line.box);
    const Point origin = setting.track ? Point{setting.trackOffset, 0} : setting.origin;
    // A loop has no ends to align to.
    const bool isLoop = setting.track && setting.track->isLoop();
    const bool isJustified = setting.alignment == TextAlignment::Justified;
    const double span = setting.track ? setting.track->length() : setting.wrapWidth;
    const double fixedWidth = isLoop && !isJustified ? 0 : span;
    const double width = fixedWidth > 0 ? fixedWidth : all.width();
    const double left =
        origin.x - (fixedWidth > 0 ? 0 : width * shareOnTheLeft(layout.lines[0], setting.alignment));
    const double down = origin.y - anchorOf(all, layout.lines[0], setting);

    for (Line& line : layout.lines) {
        // On a loop, the end of a line must not touch its start.
        const double ample = isLoop ? width - line.box.height() / 2 : width;
        if (isJustified && (line.isWrapped || setting.track))
            line.box.right = std::max(line.box.right, ample);
        const double start = left + (width - line.box.width()) * shareOnTheLeft(line, setting.alignment);
        line.box = Transform::translation({start, down})(line.box);
        line.baseline += down;
        layout.box = layout.box.united(line.box);
    }
    if (fixedWidth > 0 && !setting.track)
        layout.box = layout.box.united(Rect{left, layout.box.top, left + width, layout.box.bottom});
}

} // namespace

Point Layout::fromFlow(Point point) const { return (track ? track->frameAt(point.x) : transform)(point); }

Point Layout::toFlow(Point point) const {
    return track ? track->straightened(point, box.center().x) : inverseOf(transform)(point);
}

std::vector<Point> Layout::fromFlow(const Rect& area) const {
    constexpr double kStepsAlongTrack = 512;
    // Written so that a width which is not a number takes one step.
    const double wanted = track ? std::ceil(kStepsAlongTrack * area.width() / track->length()) : 1;
    const int steps = wanted > 1 ? static_cast<int>(std::min(wanted, 2 * kStepsAlongTrack)) : 1;
    std::vector<Point> corners(2 * static_cast<std::size_t>(steps + 1));
    for (int step = 0; step <= steps; ++step) {
        const double x = std::lerp(area.left, area.right, 1.0 * step / steps);
        corners[step] = fromFlow(Point{x, area.top});
        corners.rbegin()[step] = fromFlow(Point{x, area.bottom});
    }
    return corners;
}

Path Layout::outline() const {
    Path all;
    for (const Line& line : lines) {
        for (const Glyph& glyph : line.glyphs)
            all.add(*glyph.outline, glyph.placement);
    }
    return all;
}

Layout layOut(QStringView characters, std::span<const Span> spans, const Setting& setting) {
    const RunFinder finder(characters, spans, setting.locale, setting.isVertical);
    std::deque<ShapedParagraph> paragraphs;
    std::vector<Row> rows;
    for (Position begin = 0, end = 0; begin <= characters.size(); begin = end + 1) {
        end = characters.indexOf(u'\n', begin);
        end = end < 0 ? characters.size() : end;
        paragraphs.push_back(shape(finder.paragraph(begin, end), characters, finder));
        wrap(paragraphs.back(), characters, setting.track ? 0 : setting.wrapWidth, rows);
    }

    Layout layout{.lines = stacked(rows, finder, setting.lineSpacing), .track = setting.track};
    if (const Angle turn = setting.rotation + Angle{setting.isVertical ? 90.0 : 0}; turn != Angle{})
        layout.transform = Transform::rotation(turn).about(setting.origin);
    arrange(layout, setting);
    for (std::size_t index = 0; index < rows.size(); ++index)
        setLine(layout.lines[index], rows[index], layout, characters, finder);
    return layout;
}

} // namespace burin::text
