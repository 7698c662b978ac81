#include "document/finite.h"

#include "base/match.h"

#include <unordered_set>

namespace burin {
namespace {

bool isFinite(double number) { return std::isfinite(number); }
bool isFinite(Angle angle) { return isFinite(angle.degrees); }
bool isFinite(Point point) { return isFinite(point.x) && isFinite(point.y); }
bool isFinite(Vec2 vector) { return isFinite(Point{} + vector); }
bool isFinite(std::span<const Point> points) {
    return std::ranges::all_of(points, [](Point point) { return isFinite(point); });
}

bool areFinite(const auto&... values) { return (isFinite(values) && ...); }

bool isFinite(const Paint& paint) {
    const auto* gradient = std::get_if<Gradient>(&paint);
    return !gradient || areFinite(gradient->from, gradient->to, gradient->aspect, gradient->focus);
}

/// But for its children.
bool isFinite(const Node& node) {
    const Transform& map = node.transform;
    return areFinite(map.a, map.b, map.c, map.d, map.e, map.f) && isFinite(node.style->fill.paint) &&
           isFinite(node.style->stroke.paint) &&
           match(
               node.content, [](const Group& group) { return !group.clip || isFinite(group.clip->path->points()); },
               [](const Line& line) { return areFinite(line.from, line.to); },
               [](const Arc& arc) { return areFinite(arc.center, arc.radii, arc.start, arc.sweep, arc.tilt); },
               [](const Polygon& polygon) { return isFinite(std::span(polygon.points)); },
               [](const Rectangle& box) {
                   return areFinite(box.rect.topLeft(), box.rect.bottomRight(), box.cornerRadii);
               },
               [](const Ellipse& ellipse) { return areFinite(ellipse.center, ellipse.radii); },
               [](const Star& star) { return areFinite(star.center, star.radius, star.start); },
               [](const Mark& mark) { return isFinite(mark.position); },
               [](const Dimension& measure) {
                   return areFinite(measure.from, measure.to, measure.through, measure.vertex);
               },
               [](const Shared<Path>& path) { return isFinite(path->points()); },
               [](const Text& text) { return areFinite(text.origin, text.path->points()); });
}

using Chunks = std::unordered_set<const Children::Chunk*>;

bool isFinite(const Children& children, const Chunks& known) {
    return std::ranges::all_of(children.chunks(), [&](const Children::ChunkPtr& chunk) {
        return known.contains(chunk.get()) || std::ranges::all_of(chunk->nodes, [&](const NodePtr& node) {
                   return isFinite(*node) && isFinite(node->children(), known);
               });
    });
}

} // namespace

bool staysFinite(const Document& before, const Document& after) {
    Chunks known;
    for (const NodePtr& layer : before.layers.nodes())
        known.insert_range(layer->children().chunks() | std::views::transform(&Children::ChunkPtr::get));
    return isFinite(after.layers, known) && std::ranges::all_of(after.guides, [](const Guide& guide) {
               return areFinite(guide.through, guide.angle);
           });
}

} // namespace burin
