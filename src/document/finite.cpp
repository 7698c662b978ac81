#include "document/finite.h"

#include "base/match.h"
#include "document/solid.h"
#include "geometry/finite.h"

#include <unordered_map>
#include <unordered_set>

namespace burin {
namespace {

bool holdsFinite(const Paint& paint) {
    return match(
        paint,
        [](const Gradient& gradient) {
            return areFinite(gradient.from, gradient.to, gradient.aspect, gradient.focus);
        },
        [](const auto& other) {
            if constexpr (requires { other.tiling; })
                return areFinite(other.tiling.scale, other.tiling.angle, other.tiling.origin);
            else
                return true;
        });
}

bool holdsFinite(const Style& style) { return holdsFinite(style.fill.paint) && holdsFinite(style.stroke.paint); }

bool holdsFinite(const Solid& solid) { return areFinite(solid.depth, solid.gap, solid.lift); }

/// But for a group's children.
bool holdsFinite(const Content& content) {
    return match(
        content, [](const Group& group) { return !group.clip || isFinite(group.clip->path->points()); },
        [](const Line& line) { return areFinite(line.from, line.to); },
        [](const Arc& arc) { return areFinite(arc.center, arc.radii, arc.start, arc.sweep, arc.tilt); },
        [](const Polygon& polygon) { return isFinite(polygon.points); },
        [](const Rectangle& box) { return areFinite(box.rect.topLeft(), box.rect.bottomRight(), box.cornerRadii); },
        [](const Ellipse& ellipse) { return areFinite(ellipse.center, ellipse.radii); },
        [](const Star& star) { return areFinite(star.center, star.radius, star.start); },
        [](const Mark& mark) { return isFinite(mark.position); },
        [](const Dimension& measure) {
            return areFinite(measure.from, measure.to, measure.through, measure.vertex);
        },
        [](const Shared<Path>& path) { return isFinite(path->points()); },
        [](const Text& text) {
            return areFinite(text.origin, text.path->points()) &&
                   std::ranges::all_of(text.spans, [](const TextSpan& span) { return holdsFinite(*span.style); });
        });
}

bool holdsFinite(const Node& node) {
    return areFinite(node.transform, node.motion.velocity) && holdsFinite(*node.style) &&
           holdsFinite(node.content) && (!node.solid || holdsFinite(**node.solid));
}

/// Those of `children` that lie in no chunk of `others`.
auto unshared(const Children& children, const Children& others) {
    std::unordered_set<Children::ChunkPtr> shared(std::from_range, others.chunks());
    return children.chunks() | std::views::filter([shared = std::move(shared)](const Children::ChunkPtr& chunk) {
               return !shared.contains(chunk);
           }) |
           std::views::transform(&Children::Chunk::nodes) | std::views::join;
}

bool staysFinite(const Children& before, const Children& after) {
    std::unordered_map<NodeId, const Children*> earlier;
    for (const NodePtr& node : unshared(before, after)) {
        if (!node->children().isEmpty())
            earlier.emplace(node->id, &node->children());
    }
    const Children none;
    return std::ranges::all_of(unshared(after, before), [&](const NodePtr& node) {
        if (node->children().isEmpty())
            return holdsFinite(*node);
        const auto found = earlier.find(node->id);
        return holdsFinite(*node) && staysFinite(found == earlier.end() ? none : *found->second, node->children());
    });
}

} // namespace

bool staysFinite(const Document& before, const Document& after) {
    return staysFinite(before.layers, after.layers) && std::ranges::all_of(after.guides, [](const Guide& guide) {
               return areFinite(guide.through, guide.angle);
           });
}

} // namespace burin
