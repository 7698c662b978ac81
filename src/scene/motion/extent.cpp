#include "scene/motion/extent.h"

#include "base/progress.h"
#include "document/edit.h"
#include "document/lineage.h"
#include "document/solid.h"
#include "scene/build.h"
#include "scene/motion/cast.h"
#include "scene/query.h"
#include "scene/solid.h"

namespace burin::scene {
namespace {

constexpr int kSampledYaws = 48;

Rect inkOnPage(ItemPtr item, const Transform& parentToDocument) {
    return inkBounds({Group{.children = {std::move(item)}}, parentToDocument});
}

/// What a solid covers in a whole turn.
Rect sweptBox(const Placed& object, Projection projection, Units units) {
    constexpr Angle kStep{360.0 / kSampledYaws};
    Node node = *object.node;
    Document alone{.units = units};
    ItemPtr scene;
    Rect box;
    for (int i = 0; i < kSampledYaws; ++i) {
        stopIfCancelled();
        alone.layers = Children(std::array{burin::share(node)});
        scene = build(alone, scene);
        box = box.united(inkOnPage(scene, object.parentToDocument));
        changeSpinner(node, [=](burin::Solid& solid) { solid.turn.yaw = solid.turn.yaw + kStep; });
    }
    // Between samples, a corner's arc bulges past its chord. Perspective bends the arc further.
    const double bulge = (1 - direction(kStep * 0.5).x) * (projection == Projection::Perspective ? 4 : 1);
    return box.isNull() ? box : box.inflated(length(box.size()) / 2 * bulge);
}

/// The picture of a ball that holds the bodies, however each of them and the whole are turned.
Rect ballBox(const mesh::World& world) {
    const double radius = world.radius;
    double ink = 0;
    for (const mesh::Body& body : world.bodies)
        ink = std::max(ink, body.ink.width / 2);
    const double sine = world.eyeDistance > 0 ? radius / world.eyeDistance : 0;
    const double cosine = std::sqrt(std::max(1 - sine * sine, 0.0));
    return Rect{0, 0, 0, 0}.inflated(radius / std::max(cosine, 1 / mesh::World::kMostEnlargement) + ink);
}

Rect ballsOf(const Item& item, const Transform& parentToDocument) {
    const Transform toDocument = parentToDocument * item.transform;
    if (const auto* shape = std::get_if<Shape>(&item.content); shape && shape->solid)
        return toDocument(ballBox(shape->solid->world));
    Rect box;
    if (const auto* group = std::get_if<Group>(&item.content)) {
        for (const ItemPtr& child : group->children)
            box = box.united(ballsOf(*child, toDocument));
    }
    return box;
}

Rect roomToSpin(const Placed& object, Units units) {
    const Node& node = *object.node;
    if (node.solid && !castWithin(object).spinners.empty())
        return ballsOf(*build(object.node, units), object.parentToDocument);
    if (node.solid)
        return spins(node) ? sweptBox(object, (*node.solid)->projection, units) : Rect{};
    Rect box;
    for (const NodePtr& child : node.children().nodes()) {
        if (child->visible)
            box = box.united(roomToSpin({child, object.toDocument(), node.id}, units));
    }
    return box;
}

} // namespace

Rect bouncingBox(const Placed& object, Units units) {
    stopIfCancelled();
    Placed rest = object;
    if (const Cast members = castWithin(object); !members.travellers.empty())
        rest.node = removed({.layers = Children(std::array{object.node})}, idsOf(members.travellers)).layers[0];
    return inkOnPage(build(rest.node, units), rest.parentToDocument).united(roomToSpin(rest, units));
}

} // namespace burin::scene
