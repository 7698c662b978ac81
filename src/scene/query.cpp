#include "scene/query.h"

#include "document/node.h"
#include "scene/origin.h"
#include "scene/outline.h"
#include "scene/solid.h"
#include "scene/solid_projection.h"

#include "base/prefetch.h"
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

/// Finds whether there is ink within reach of a point.
class Probe {
public:
    Probe(Point point, double reach)
        : m_point(point), m_reach(reach),
          m_precision{std::max(reach / 8, 1e-4), Rect::spanning(point, point).inflated(reach)} {
        m_precision.pixel = m_precision.tolerance;
    }

    const Rect& area() const { return m_precision.visible; }

    bool touches(const Item& item, const Transform& parentToScene) {
        const auto ask = [&](const auto& content) { return touches(content, parentToScene * item.transform); };
        return parentToScene(item.bounds).intersects(area()) && std::visit(ask, item.content);
    }

    bool isClippedAway(const Group& group, const Transform& toScene) {
        if (group.mask && !toScene(group.mask->bounds).intersects(area()))
            return true;
        return group.clip && !group.clip->isInverted && !touches(*group.clip->path, group.clip->rule, toScene);
    }

private:
    bool touches(const Shape& shape, const Transform& toScene) {
        if (shape.solid) {
            const mesh::World& world = shape.solid->world;
            return touches(*shape.path, shape.rule(), toScene) &&
                   scene::touches(world, toScene, m_point, m_reach + inkReachOf(world) * toScene.meanScale());
        }
        const auto* stroke = shape.stroke();
        if (!stroke)
            return touches(*shape.path, shape.rule(), toScene);
        // People aim at the line, not at its dashes.
        StrokeStyle solid = *stroke;
        solid.dash = {};
        solid.isHairline = solid.isHairline || solid.width == 0;
        return m_outliner.outline(*shape.path, solid, toScene, m_precision).touches(m_point, shape.rule(), m_reach);
    }

    bool touches(const Glyphs& run, const Transform& toScene) { return touches(run.merged(), toScene); }

    bool touches(const Group& group, const Transform& toScene) {
        return !isShadow(group) && !isClippedAway(group, toScene) &&
               std::ranges::any_of(group.children, [&](const ItemPtr& child) { return touches(*child, toScene); });
    }

    bool touches(const Path& path, FillRule rule, const Transform& toScene) {
        return m_outliner.outline(path, toScene, m_precision).touches(m_point, rule, m_reach);
    }

    Point m_point;
    double m_reach;
    Precision m_precision;
    Outliner m_outliner;
};

/// The union of `measure(shape, toScene)` over the shapes of `item`, within their clips.
template <bool kWithEffects = false>
Rect measured(const Item& item, const Transform& parentToScene, auto&& measure) {
    const Transform toScene = parentToScene * item.transform;
    if (const auto* shape = std::get_if<Shape>(&item.content))
        return measure(*shape, toScene);
    if (const auto* run = std::get_if<Glyphs>(&item.content))
        return measure(run->merged(), toScene);
    const auto& group = std::get<Group>(item.content);
    if (kWithEffects && group.blur)
        return parentToScene(item.bounds);
    Rect box;
    for (const ItemPtr& child : group.children) {
        if (!box.contains(toScene(child->bounds)))
            box = box.united(measured<kWithEffects>(*child, toScene, measure));
    }
    if (group.mask)
        box = box.intersected(toScene(group.mask->bounds));
    return group.clip && !group.clip->isInverted ? box.intersected(group.clip->path->bounds(toScene)) : box;
}

/// Calls `visit(node)` for the unlocked nodes that are not groups and are touched, front to back, until it
/// returns true.
bool forEachTouched(const Item& item, const Transform& toScene, Probe& probe, auto&& visit) {
    if (item.locked || !toScene(item.bounds).intersects(probe.area()))
        return false;
    if (item.node != 0 && !showsMembers(*nodeOf(item)))
        return probe.touches(item, toScene) && visit(item.node);
    const auto& group = std::get<Group>(item.content);
    const Transform inner = toScene * item.transform;
    return !isShadow(group) && !probe.isClippedAway(group, inner) &&
           std::ranges::any_of(group.children | std::views::reverse,
                               [&](const ItemPtr& child) { return forEachTouched(*child, inner, probe, visit); });
}

Rect pathBounds(const Shape& shape, const Transform& toScene) {
    const Rect box = shape.path->bounds(toScene);
    if (!shape.solid)
        return box;
    const Vec2 ink =
        Vec2{std::hypot(toScene.a, toScene.c), std::hypot(toScene.b, toScene.d)} * inkReachOf(shape.solid->world);
    return Rect::spanning(box.topLeft() + ink, box.bottomRight() - ink);
}

/// Calls `visit(item, parentToScene)` for each of `nodes`, back to front.
void forEachOf(const Item& item, const Transform& toScene, const Selection& nodes, auto&& visit) {
    if (nodes.contains(item.node)) {
        visit(item, toScene);
        return;
    }
    const auto* group = std::get_if<Group>(&item.content);
    if (!group || isShadow(*group) || (item.chunk() && !item.chunk()->mayHold(nodes)))
        return;
    const Transform inner = toScene * item.transform;
    for (const ItemPtr& child : group->children)
        prefetch(child->bounds, sizeof child->bounds + sizeof child->node);
    for (const ItemPtr& child : group->children)
        forEachOf(*child, inner, nodes, visit);
}

void findNear(const Item& item, const Transform& toScene, const Rect& area, std::vector<NodeId>& found) {
    if (!toScene(item.bounds).intersects(area))
        return;
    if (item.node != 0)
        found.push_back(item.node);
    if (const auto* group = std::get_if<Group>(&item.content); group && !isShadow(*group)) {
        for (const ItemPtr& child : group->children)
            findNear(*child, toScene * item.transform, area, found);
    }
}

} // namespace

NodeId objectAt(const Item& root, Point point, double reach) {
    Probe probe(point, reach);
    NodeId found = 0;
    forEachObject(root, {}, probe.area(), false, [&](const Item& object, const Transform& toScene) {
        found = probe.touches(object, toScene) ? object.node : 0;
        return found != 0;
    });
    return found;
}

NodeId innermostAt(const Item& root, Point point, double reach) {
    Probe probe(point, reach);
    NodeId found = 0;
    forEachTouched(root, {}, probe, [&](NodeId node) {
        found = node;
        return true;
    });
    return found;
}

std::vector<NodeId> allAt(const Item& root, Point point, double reach) {
    Probe probe(point, reach);
    std::vector<NodeId> found;
    forEachTouched(root, {}, probe, [&](NodeId node) {
        found.push_back(node);
        return false;
    });
    return found;
}

Selection objectsWithin(const Item& root, const Rect& area, NodeId parent) {
    std::vector<NodeId> found;
    const auto take = [&](const Item& object, const Transform& toScene) {
        if (area.contains(toScene(object.bounds)) || area.contains(measured(object, toScene, pathBounds)))
            found.push_back(object.node);
        return false;
    };
    const auto takeChildren = [&](const Item& group, const Transform& toScene) {
        forEachObject(group, toScene, area, false, take);
    };
    if (parent == 0)
        takeChildren(root, {});
    else
        forEachOf(root, {}, {parent}, takeChildren);
    return Selection(std::move(found));
}

Selection nodesNear(const Item& root, const Rect& area) {
    std::vector<NodeId> found;
    findNear(root, {}, area, found);
    return Selection(std::move(found));
}

Rect geometryBounds(const Item& root, const Selection& nodes, const Transform& transform) {
    Rect box;
    forEachOf(root, transform, nodes, [&](const Item& item, const Transform& toScene) {
        if (!box.contains(toScene(item.bounds)))
            box = box.united(measured(item, toScene, pathBounds));
    });
    return box;
}

std::vector<Extent> extentsOf(const Item& root, const Selection& nodes) {
    std::vector<Extent> extents;
    forEachOf(root, {}, nodes, [&](const Item& item, const Transform& toScene) {
        if (const Rect bounds = measured(item, toScene, pathBounds); !bounds.isNull())
            extents.push_back({item.node, bounds});
    });
    return extents;
}

Rect inkBounds(const Item& item) {
    Outliner outliner;
    return measured<true>(item, {}, [&](const Shape& shape, const Transform& toScene) {
        if (isInvisible(shape.paint))
            return Rect{};
        if (std::holds_alternative<FillRule>(shape.region))
            return shape.path->bounds(toScene);
        const double tolerance = std::max(1e-4, 1e-8 * length(shape.path->bounds(toScene).size()));
        return outliner.outline(shape, toScene, {tolerance}).bounds();
    });
}

} // namespace burin::scene
