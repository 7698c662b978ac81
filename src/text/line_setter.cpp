#include "text/line_setter.h"

#include "text/face.h"
#include "text/language.h"

namespace burin::text {
namespace {

/// From left to right, by rule L2 of Unicode's bidirectional algorithm.
std::vector<const Cluster*> inVisualOrder(std::span<const Cluster> clusters) {
    std::vector<const Cluster*> order;
    order.reserve(clusters.size());
    int deepest = 0;
    for (const Cluster& cluster : clusters)
        deepest = std::max(deepest, order.emplace_back(&cluster)->run->level);
    for (int level = deepest; level > 0; --level) {
        const auto isWithin = [level](const Cluster* cluster) { return cluster->run->level >= level; };
        for (auto first = order.begin(); first != order.end();) {
            first = std::find_if(first, order.end(), isWithin);
            const auto last = std::find_if_not(first, order.end(), isWithin);
            std::reverse(first, last);
            first = last;
        }
    }
    return order;
}

/// The room that each cluster takes, such that together they fill `width`. What is spare goes to the spaces and to
/// East Asian characters, or else to all the letters that do not join.
std::vector<double> roomsOf(std::span<const Cluster*> order, double width, QStringView characters) {
    std::vector<double> rooms;
    rooms.reserve(order.size());
    double spare = width;
    for (const Cluster* cluster : order)
        spare -= rooms.emplace_back(cluster->advance + (cluster == order.back() ? 0 : cluster->spacing));
    if (order.size() < 2 || spare <= 1e-9 * width)
        return rooms;

    const auto shareAmong = [&](auto takesShare) {
        const auto count = std::count_if(order.begin(), order.end() - 1, takesShare);
        for (std::size_t i = 0; i + 1 < order.size(); ++i)
            rooms[i] += takesShare(order[i]) ? spare / static_cast<double>(count) : 0;
        return count > 0;
    };
    if (!shareAmong([&](const Cluster* c) { return c->isSpace || isWide(characters[c->begin()].unicode()); }))
        shareAmong([](const Cluster* c) { return !isCursive(c->run->script); });
    return rooms;
}

void addCells(Line& line, const Cluster& cluster, double left, double room, bool rightToLeft) {
    const std::size_t count = cluster.boundaries.size() - 1;
    const double step = (rightToLeft ? -room : room) / static_cast<double>(count);
    double x = rightToLeft ? left + room : left;
    for (std::size_t i = 0; i < count; ++i, x += step)
        line.cells.push_back({cluster.boundaries[i], cluster.boundaries[i + 1], x, x + step});
}

/// A stretch of a line that lies in one span.
struct Stretch {
    const Span* span;
    double left;
    double right;
};

void addRule(Line& line, const Stretch& stretch, Face::Rule rule, const Layout& layout, std::size_t index) {
    const Span& span = *stretch.span;
    const double top = line.baseline - span.rise + rule.top * span.size;
    const Path path = Path::polyline(
        layout.fromFlow(Rect{stretch.left, top, stretch.right, top + rule.thickness * span.size}), true);
    // Like any glyph, it is about an em across.
    const Rect box = path.bounds();
    const Transform placement =
        Transform::translation(box.topLeft() - Point{}) * Transform::scaling(length(box.size()));
    if (const auto toEms = placement.inverse(); toEms && stretch.left < stretch.right)
        line.glyphs.push_back({path.transformed(*toEms), placement, line.end, line.end, index});
}

} // namespace

void setLine(Line& line, const Row& row, const Layout& layout, QStringView characters, const RunFinder& finder) {
    std::vector order = inVisualOrder(row.body);
    const std::vector rooms = roomsOf(order, line.box.width(), characters);
    line.glyphs.reserve(order.size());
    line.cells.reserve(order.size() + row.hanging.size());
    std::vector<Stretch> stretches;
    double x = line.box.left;
    for (std::size_t i = 0; i < order.size(); x += rooms[i++]) {
        const Cluster& cluster = *order[i];
        const Transform toText =
            (layout.track ? layout.track->frameAt(x + cluster.advance / 2) : layout.transform) *
            Transform::translation({x, line.baseline});
        for (std::size_t index = cluster.firstGlyph; index < cluster.endGlyph; ++index) {
            Glyph& glyph = line.glyphs.emplace_back(std::move(row.paragraph->glyphs[index]));
            glyph.placement = toText * glyph.placement;
            glyph.end = cluster.end();
        }
        addCells(line, cluster, x, rooms[i], cluster.run->isRightToLeft());
        if (stretches.empty() || stretches.back().span != cluster.run->span)
            stretches.push_back({cluster.run->span, x, x});
        stretches.back().right = x + rooms[i];
    }

    x = line.rightToLeft ? line.box.left : line.box.right;
    for (const Cluster& space : row.hanging) {
        addCells(line, space, line.rightToLeft ? x - space.advance : x, space.advance, line.rightToLeft);
        x = line.cells.back().trailing;
    }
    if (!std::ranges::is_sorted(line.cells, {}, &Cell::begin))
        std::ranges::sort(line.cells, {}, &Cell::begin);

    for (const Stretch& stretch : stretches) {
        const Span& span = *stretch.span;
        if (span.isUnderlined)
            addRule(line, stretch, finder.faceOf(span)->metrics().underline, layout, finder.indexOf(span));
        if (span.isStruckThrough)
            addRule(line, stretch, finder.faceOf(span)->metrics().strikeThrough, layout, finder.indexOf(span));
    }
}

} // namespace burin::text
