#include "scene/query.h"

#include "base/match.h"
#include "scene/outline.h"

#include <ranges>

namespace burin::scene {
namespace {

/// Calls `visit(item, parentToScene)` for the unlocked objects near `area`, front to back, until it returns true.
bool forEachObject(const Item& item, const Transform& toScene, const Rect& area, bool isInLayer, auto&& visit) {
    if (item.locked || !toScene(item.bounds).intersects(area))
        return false;
    if (isInLayer && item.node != 0)
        return visit(item, toScene);
    const auto* group = std::get_if<Group>(&item.content);
    return group && std::ranges::any_of(group->children | std::views::reverse, [&](const ItemPtr& child) {
               return forEachObject(*child, toScene * item.transform, area, isInLayer || item.node != 0, visit);
           });
}

bool touches(const Item& item, const Transform& parentToScene, Point point, double reach, Outliner& outliner) {
    const Rect near = Rect::spanning(point, point).inflated(reach);
    const Transform toScene = parentToScene * item.transform;
    const auto precision = Precision{std::max(reach / 8, 1e-4), near}.before(toScene);
    if (!precision || !parentToScene(item.bounds).intersects(near))
        return false;
    const auto isHit = [&](Polygons& outline, FillRule rule) {
        std::ranges::transform(outline.points, outline.points.begin(), toScene);
        return outline.touches(point, rule, reach);
    };
    return match(
        item.content,
        [&](const Shape& shape) {
            const auto* stroke = std::get_if<StrokeStyle>(&shape.region);
            if (!stroke)
                return isHit(outliner.outline(*shape.path, *precision), shape.rule());
            // People aim at the line, not at its dashes.
            StrokeStyle solid = *stroke;
            solid.dash = {};
            solid.width = std::max(solid.width, precision->tolerance);
            return isHit(outliner.outline(*shape.path, solid, *precision), shape.rule());
        },
        [&](const Group& group) {
            if (group.clip && !isHit(outliner.outline(*group.clip->path, *precision), group.clip->rule))
                return false;
            return std::ranges::any_of(group.children, [&](const ItemPtr& child) {
                return touches(*child, toScene, point, reach, outliner);
            });
        });
}

/// The union of `measure(shape, toScene)` over the shapes of `item`, within their clips.
Rect measured(const Item& item, const Transform& parentToScene, auto&& measure) {
    const Transform toScene = parentToScene * item.transform;
    if (const auto* shape = std::get_if<Shape>(&item.content))
        return measure(*shape, toScene);
    const auto& group = std::get<Group>(item.content);
    Rect box;
    for (const ItemPtr& child : group.children) {
        if (!box.contains(toScene(child->bounds)))
            box = box.united(measured(*child, toScene, measure));
    }
    return group.clip ? box.intersected(group.clip->path->bounds(toScene)) : box;
}

Rect pathBounds(const Shape& shape, const Transform& toScene) { return shape.path->bounds(toScene); }

void uniteSelected(const Item& item, const Transform& toScene, const Selection& nodes, Rect& box) {
    if (box.contains(toScene(item.bounds)))
        return;
    if (nodes.contains(item.node)) {
        box = box.united(measured(item, toScene, pathBounds));
        return;
    }
    const auto* group = std::get_if<Group>(&item.content);
    if (!group || (item.chunk() && !item.chunk()->mayHold(nodes)))
        return;
    for (const ItemPtr& child : group->children)
        uniteSelected(*child, toScene * item.transform, nodes, box);
}

} // namespace

NodeId objectAt(const Item& root, Point point, double reach) {
    Outliner outliner;
    NodeId found = 0;
    const Rect near = Rect::spanning(point, point).inflated(reach);
    forEachObject(root, {}, near, false, [&](const Item& object, const Transform& toScene) {
        found = touches(object, toScene, point, reach, outliner) ? object.node : 0;
        return found != 0;
    });
    return found;
}

Selection objectsWithin(const Item& root, const Rect& area) {
    std::vector<NodeId> found;
    forEachObject(root, {}, area, false, [&](const Item& object, const Transform& toScene) {
        if (area.contains(toScene(object.bounds)) || area.contains(measured(object, toScene, pathBounds)))
            found.push_back(object.node);
        return false;
    });
    return Selection(std::move(found));
}

Rect geometryBounds(const Item& root, const Selection& nodes) {
    Rect box;
    uniteSelected(root, {}, nodes, box);
    return box;
}

Rect inkBounds(const Item& item) {
    Outliner outliner;
    return measured(item, {}, [&](const Shape& shape, const Transform& toScene) {
        const auto precision = Precision{1e-4}.before(toScene);
        if (!precision || raster::isInvisible(shape.paint))
            return Rect{};
        if (std::holds_alternative<FillRule>(shape.region))
            return pathBounds(shape, toScene);
        Polygons& outline = outliner.outline(shape, *precision);
        std::ranges::transform(outline.points, outline.points.begin(), toScene);
        return outline.bounds();
    });
}

} // namespace burin::scene
