#include "editor/solids/members.h"

#include "document/lineage.h"
#include "editor/selecting/selections.h"
#include "editor/solids/features.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/turns.h"
#include "scene/build.h"
#include "scene/query.h"

#include <map>

namespace burin {
namespace {

/// What a solid turns about, in its group's space.
Vec3 centerOf(const Node& member) {
    const Rect box = flatOutlineOf(member).bounds();
    const Solid& solid = solidOf(member);
    Point center = box.isNull() ? Point{} : box.center();
    if (solid.form == SolidForm::Revolution && !box.isNull())
        center.x = box.left - solid.gap;
    center = member.transform(center);
    return {center.x, -center.y, solid.lift * member.transform.meanScale()};
}

/// Moves and turns `member` as `rotation` and `scale` do to its group's space, about `origin`.
void carry(Node& member, const Transform3& rotation, double scale, Vec3 origin) {
    if (!member.transform.inverse())
        return;
    const Vec3 from = centerOf(member);
    const Vec3 to = origin + rotation(from - origin) * scale;
    member.transform = Transform::translation({to.x - from.x, from.y - to.y}) * member.transform;
    // Its own transform rolls it, and perhaps mirrors it, after its turn.
    const Vec2 across = normalized(member.transform(Vec2{1, 0}));
    const double way = member.transform.determinant() < 0 ? -1 : 1;
    const Transform3 own{{across.x, -across.y, 0}, {way * across.y, way * across.x, 0}};
    changeSolid(member, [&](Solid& solid) {
        solid.turn = turnOf(transposed(own) * rotation * own * solid.turn.transform());
        solid.lift = ranges::kOffset.clamp(to.z / member.transform.meanScale());
    });
}

Rect shownBounds(const Node& node) { return scene::geometryBounds(*scene::build(share(node)), {node.id}); }

/// `after` with `members` in it, moved together to where `before` shows. Its clip stays where it is.
Node inPlaceOf(const Node& before, Node after, std::vector<Node> members) {
    const auto bare = [](Node node) {
        node.content = Group{node.children()};
        node.transform = {};
        return shownBounds(node);
    };
    const auto fill = [&](Vec2 shift) {
        std::vector<NodePtr> children;
        for (Node member : members) {
            member.transform = Transform::translation(shift) * member.transform;
            children.push_back(share(std::move(member)));
        }
        std::get<Group>(after.content).children = Children(children);
    };
    fill({});
    if (const Rect was = bare(before), is = bare(after); !was.isNull() && !is.isNull())
        fill(was.center() - is.center());
    return after;
}

/// Of a group of solids in document coordinates, the one whose face would show at the pointer were they joined.
NodeId nearestAt(const NodePtr& group, const Pointer& pointer) {
    const std::vector<NodeId> hits = scene::allAt(*scene::build(group), pointer.position, pointer.reach());
    std::pair nearest{-Rect::kInfinity, hits.empty() ? NodeId{} : hits.front()};
    for (const NodePtr& member : group->children().nodes()) {
        if (hits.size() < 2 || !std::ranges::contains(hits, member->id))
            continue;
        const double lift = solidOf(*member).lift * (group->transform * member->transform).meanScale();
        const double height = lift + heightAt(*scene::build(member), group->transform, pointer.position);
        if (std::isfinite(height) && height >= nearest.first)
            nearest = {height, member->id};
    }
    return nearest.second;
}

} // namespace

NodePtr solidAround(const Document& document, NodeId id) {
    const std::vector<NodePtr> lineage = lineageOf(document, id);
    const auto found = std::ranges::find_if(lineage, [](const NodePtr& node) { return node->solid.has_value(); });
    return found == lineage.end() ? nullptr : *found;
}

Node joined(Node group) {
    auto children = group.children().nodes();
    const auto first = std::ranges::find_if(children, [](const NodePtr& node) { return node->solid.has_value(); });
    if (first == children.end())
        return group;
    const Solid& lead = solidOf(**first);
    const Vec3 origin = centerOf(**first);
    std::vector<Node> members;
    for (const NodePtr& child : children) {
        Node& member = members.emplace_back(*child);
        changeSolid(member, [](Solid& solid) { setProjection(solid, Projection::Orthographic); });
        carry(member, transposed(attitudeOf(lead)), 1 / enlargementOf(lead), origin);
    }
    Node whole = group;
    whole.solid =
        Solid{.turn = lead.turn, .projection = lead.projection, .distance = lead.distance, .lights = lead.lights};
    return inPlaceOf(group, std::move(whole), std::move(members));
}

Node disjoined(Node group) {
    if (!group.solid || group.children().isEmpty())
        return group;
    const Solid& whole = **group.solid;
    const Vec3 origin = centerOf(*group.children()[0]);
    std::vector<Node> members;
    for (const NodePtr& child : group.children().nodes()) {
        Node& member = members.emplace_back(*child);
        if (!member.solid) {
            member.solid = whole;
            changeSolid(member, [](Solid& solid) {
                solid.turn = {};
                solid.lift = solid.spin = 0;
            });
        }
        carry(member, attitudeOf(whole), enlargementOf(whole), origin);
        changeSolid(member, [&](Solid& solid) {
            solid.projection = whole.projection;
            // What is left of its turn once that of the view is taken out.
            solid.turn = turnOf(transposed(attitudeOf({.projection = whole.projection})) * solid.turn.transform());
            solid.distance = whole.distance;
            solid.lights = whole.lights;
            solid.spin = ranges::kSpin.clamp(solid.spin + whole.spin);
        });
    }
    std::multimap<double, Node> byLift;
    for (Node& member : members) {
        const double lift = std::round(solidOf(member).lift * member.transform.meanScale() * 1e6);
        byLift.emplace(lift, std::move(member));
    }
    std::ranges::move(byLift | std::views::values, members.begin());
    Node plain = group;
    plain.solid.reset();
    return inPlaceOf(group, std::move(plain), std::move(members));
}

std::vector<NodePtr> asPiecesOf(const Node& whole, std::span<const NodePtr> pieces) {
    const double left = flatOutlineOf(whole).bounds().left;
    std::vector<NodePtr> members;
    for (const NodePtr& piece : pieces) {
        Node member = *piece;
        member.transform = {};
        changeSolid(member, [&](Solid& solid) {
            solid.turn = {};
            solid.spin = 0;
            if (solid.form == SolidForm::Revolution)
                solid.gap =
                    std::clamp(solid.gap + flatOutlineOf(*piece).bounds().left - left, 0.0, limits::kLength);
        });
        members.push_back(share(std::move(member)));
    }
    Node group{Group{Children(members)}};
    group.solid = whole.solid;
    const Node apart = disjoined(std::move(group));
    members.clear();
    for (const NodePtr& child : apart.children().nodes()) {
        Node member = *child;
        member.transform = whole.transform * member.transform;
        members.push_back(share(std::move(member)));
    }
    return members;
}

NodeId memberAt(const Document& document, NodeId id, const Pointer& pointer) {
    for (const Placed& object : locate(document, {id})) {
        if (!object.node->solid || !object.node->as<Group>())
            break;
        Node apart = disjoined(*object.node);
        apart.transform = object.toDocument();
        const NodePtr shown = share(std::move(apart));
        if (const NodeId member = nearestAt(shown, pointer); member != 0)
            return memberAt({.layers = Children(std::array{shown})}, member, pointer);
    }
    return id;
}

NodeId innermostMemberAt(const Editor& editor, const Pointer& pointer) {
    return memberAt(editor.document(),
                    scene::innermostAt(*editor.committedScene(), pointer.position, pointer.reach()), pointer);
}

void addMemberBoxes(const State& state, Furniture& furniture) {
    const NodePtr solid = solidAround(state.document, enteredGroup(state));
    for (const Placed& object : locate(state.document, {solid ? solid->id : 0})) {
        const scene::ItemPtr apart = scene::build(share(disjoined(*object.node)));
        for (const scene::Extent& member : scene::extentsOf(*apart, state.selection))
            furniture.emplace_back(Box{object.parentToDocument(member.bounds)});
    }
}

} // namespace burin
