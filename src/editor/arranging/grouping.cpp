#include "editor/arranging/grouping.h"

#include "document/edit.h"
#include "document/lineage.h"
#include "document/ranges.h"
#include "editor/editor.h"
#include "editor/nesting.h"
#include "editor/solids/members.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Grouping {
    Q_DECLARE_TR_FUNCTIONS(Grouping)
};

/// The objects, in the same places as children of a group whose coordinates lead to the document by `toDocument`.
std::vector<NodePtr> adopted(std::span<const Placed> objects, const Transform& toDocument) {
    const Transform toGroup = inverseOf(toDocument);
    std::vector<NodePtr> nodes;
    nodes.reserve(objects.size());
    for (const Placed& object : objects) {
        if (object.parentToDocument == toDocument) {
            nodes.push_back(object.node);
        } else {
            Node copy = *object.node;
            copy.transform = toGroup * object.toDocument();
            nodes.push_back(share(std::move(copy)));
        }
    }
    return nodes;
}

Vec2 within(Range range, Vec2 v) { return {range.clamp(v.x), range.clamp(v.y)}; }

void takeEffects(Node& child, const Style& outer) {
    const Transform toChild = inverseOf(child.transform);
    Style style = *child.style;
    style.opacity *= outer.opacity;
    // How an eraser's parts blend with each other never shows.
    if (style.blend == BlendMode::Normal || outer.blend == BlendMode::Erase) {
        style.blend = outer.blend;
        style.factors = outer.factors;
    }
    if (const Vec2 blur = outer.blur.deviation * toChild.meanScale(); blur != Vec2{}) {
        const Vec2 own = style.blur.deviation;
        style.blur = {within(ranges::kLength, {std::hypot(own.x, blur.x), std::hypot(own.y, blur.y)}),
                      outer.blur.isLinear};
    }
    if (outer.shadow.color.alpha > 0 && style.shadow.color.alpha == 0) {
        style.shadow = {outer.shadow.color, within(ranges::kOffset, toChild(outer.shadow.offset)),
                        within(ranges::kLength, outer.shadow.deviation * toChild.meanScale())};
    }
    child.style = std::move(style);
}

bool hasEffects(const Style& style) {
    return style.opacity < 1 || style.blend != BlendMode::Normal || style.blur.deviation != Vec2{} ||
           style.shadow.color.alpha > 0;
}

/// What stands for `child` once `parent` is gone.
NodePtr heir(const NodePtr& child, const Node& parent) {
    const Group& group = *parent.as<Group>();
    if (group.clip || group.mask) {
        if (group.children.chunks().size() == 1 && group.children.size() == 1)
            return share(parent);
        const Group alone{Children(std::array{child}), group.clip, group.mask, group.maskMode};
        Node own = parent;
        own.content = alone;
        own.name = child->name;
        own.id = newNodeId();
        return share(std::move(own));
    }
    if (parent.transform == Transform{} && isEditable(parent) && !hasEffects(*parent.style) &&
        parent.motion == Motion{})
        return child;
    Node copy = *child;
    if (hasEffects(*parent.style))
        takeEffects(copy, *parent.style);
    copy.transform = parent.transform * copy.transform;
    copy.visible &= parent.visible;
    copy.locked |= parent.locked;
    if (parent.motion.velocity != Vec2{} || (parent.motion.collides && copy.motion.velocity == Vec2{}))
        copy.motion = parent.motion;
    return share(std::move(copy));
}

} // namespace

State withMoved(State state, const Selection& ids, NodeId parent, std::size_t index) {
    const std::vector<NodePtr> lineage = lineageOf(state.document, parent);
    if (lineage.empty() || !lineage.back()->as<Group>() ||
        std::ranges::any_of(lineage, [&](const NodePtr& node) { return ids.contains(node->id); }))
        return state;
    const Transform toDocument = locate(state.document, {parent}).front().toDocument();
    std::vector<Placed> objects = locate(state.document, ids);
    std::erase_if(objects, [](const Placed& object) { return object.parent == 0; });
    const std::vector<NodePtr> nodes = adopted(objects, toDocument);
    if (!toDocument.inverse() || std::ssize(lineage) + heightOf(nodes) > limits::kNesting)
        return state;

    std::size_t staying = 0;
    for (std::size_t seen = 0; const NodePtr& child : lineage.back()->children().nodes())
        staying += seen++ < index && !ids.contains(child->id) ? 1 : 0;
    state.document = inserted(removed(std::move(state.document), idsOf(objects)), parent, nodes, staying);
    if (!std::ranges::all_of(lineage, [](const NodePtr& node) { return isEditable(*node); }))
        state.selection = idsOf(locate(removed(state.document, ids), state.selection));
    return state;
}

std::optional<State> grouped(State state) {
    const std::vector<Placed> objects = locate(state.document, state.selection);
    if (objects.empty())
        return state;
    const NodePtr& front = objects.back().node;
    const std::vector<NodePtr> nodes = adopted(objects, objects.back().parentToDocument);
    const std::vector<NodePtr> lineage = lineageOf(state.document, front->id);
    if (std::ssize(lineage) + heightOf(nodes) > limits::kNesting)
        return std::nullopt;

    const NodePtr group = share({Group{Children(nodes)}});
    Document document = withSiblingsChanged(state.document, state.selection, [&](std::vector<NodePtr>& siblings) {
        std::ranges::replace(siblings, front, group);
        std::erase_if(siblings, [&](const NodePtr& node) { return state.selection.contains(node->id); });
    });
    return State{std::move(document), {group->id}, lineage.front()->id};
}

State ungrouped(State state) {
    std::vector<NodeId> selected;
    Document document = withSiblingsChanged(state.document, state.selection, [&](std::vector<NodePtr>& siblings) {
        for (const NodePtr& node : std::exchange(siblings, {})) {
            const bool isSelected = state.selection.contains(node->id);
            if (!isSelected || !node->as<Group>()) {
                siblings.push_back(node);
                if (isSelected)
                    selected.push_back(node->id);
                continue;
            }
            const Node parent = disjoined(*node);
            for (const NodePtr& child : parent.children().nodes()) {
                if (isEditable(*siblings.emplace_back(heir(child, parent))))
                    selected.push_back(siblings.back()->id);
            }
        }
    });
    return {std::move(document), Selection(std::move(selected)), state.layer};
}

std::optional<State> requireGrouped(Editor& editor, State state) {
    auto result = grouped(std::move(state));
    if (!result)
        refuseNesting(editor);
    return result;
}

void groupSelection(Editor& editor) {
    editor.finish();
    if (auto state = requireGrouped(editor, editor.committed()))
        editor.apply(Grouping::tr("Group", "verb"), std::move(*state));
}

void ungroupSelection(Editor& editor) {
    editor.finish();
    State state = ungrouped(editor.committed());
    if (!isSameDrawing(state.document, editor.document()))
        editor.apply(Grouping::tr("Ungroup"), std::move(state));
    else
        emit editor.message(Grouping::tr(
            "Nothing here can be ungrouped. A group that clips or masks a single object must be released first."));
}

} // namespace burin
