#include "editor/selecting/selections.h"

#include "base/match.h"
#include "document/lineage.h"

#include <QHashFunctions>

#include <unordered_set>

namespace burin {
namespace {

void forEachEditableLeaf(const Node& node, const auto& visit) {
    if (!isEditable(node))
        return;
    if (!node.as<Group>())
        visit(node);
    for (const NodePtr& child : node.children().nodes())
        forEachEditableLeaf(*child, visit);
}

std::size_t hashOf(Color color) { return qHash(color.premultiplied()); }

std::size_t hashOf(const Paint& paint) {
    return match(
        paint, [](Color color) { return hashOf(color); },
        [](const Hatch& hatch) { return qHashMulti(hashOf(hatch.color), hatch.gap, hatch.angle.degrees); },
        [](const Gradient& gradient) {
            return qHashMulti(hashOf(gradient.stops.front().color), hashOf(gradient.stops.back().color),
                              gradient.from.x, gradient.to.y);
        },
        [](const VertexColors& corners) { return hashOf(corners.colors.front()); },
        [&](const auto&) { return paint.index(); });
}

/// Hashes and compares the objects of a set by what shows of their styles.
struct Alike {
    Likeness likeness;

    std::size_t operator()(const Node* node) const {
        const Style& style = *node->style;
        const double width = isNone(style.stroke.paint) ? 0 : style.stroke.width;
        return qHashMulti(0, likeness == Likeness::Stroke ? 0 : hashOf(fillOf(*node)),
                          likeness == Likeness::Fill ? 0 : qHash(width, hashOf(style.stroke.paint)),
                          likeness == Likeness::Style ? style.opacity : 1);
    }

    bool operator()(const Node* a, const Node* b) const {
        const Style& first = *a->style;
        const Style& second = *b->style;
        const auto haveSameStroke = [&] {
            return first.stroke == second.stroke || (isNone(first.stroke.paint) && isNone(second.stroke.paint));
        };
        if (likeness != Likeness::Style)
            return likeness == Likeness::Fill ? fillOf(*a) == fillOf(*b) : haveSameStroke();
        const bool haveSameFont = a->as<Text>() ? b->as<Text>() && first.font == second.font : !b->as<Text>();
        return fillOf(*a) == fillOf(*b) && haveSameStroke() && haveSameFont && first.opacity == second.opacity &&
               first.blend == second.blend &&
               (first.blend != BlendMode::Factors || first.factors == second.factors) &&
               first.blur == second.blur && first.shadow == second.shadow;
    }

    static const Paint& fillOf(const Node& node) {
        static const Paint none;
        return node.as<Line>() ? none : node.style->fill.paint;
    }
};

/// Returns whether all the children go.
bool findEmptied(const Children& children, const Selection& ids, std::vector<NodeId>& emptied) {
    bool allGo = !children.isEmpty();
    for (const auto& chunk : children.chunks()) {
        if (!chunk->mayHold(ids)) {
            allGo = false;
            continue;
        }
        for (const NodePtr& node : chunk->nodes) {
            if (ids.contains(node->id))
                continue;
            if (findEmptied(node->children(), ids, emptied))
                emptied.push_back(node->id);
            else
                allGo = false;
        }
    }
    return allGo;
}

} // namespace

NodeId enteredGroup(const State& state) {
    if (state.selection.isEmpty())
        return 0;
    const std::vector<NodePtr> lineage = lineageOf(state.document, *state.selection.begin());
    if (lineage.size() < 3)
        return 0;
    const Node& group = *lineage[lineage.size() - 2];
    const auto isSelected = [&](const NodePtr& child) { return state.selection.contains(child->id); };
    const bool holdsAll =
        state.selection.size() == 1 ||
        std::ranges::count_if(group.children().nodes(), isSelected) == std::ssize(state.selection);
    return holdsAll ? group.id : 0;
}

Selection selectableObjects(const State& state) {
    const NodePtr group = find(state.document, enteredGroup(state));
    if (!group)
        return editableObjects(state.document);
    std::vector<NodeId> ids;
    for (const NodePtr& child : group->children().nodes()) {
        if (isEditable(*child))
            ids.push_back(child->id);
    }
    return Selection(std::move(ids));
}

NodeId objectFor(const State& state, NodeId leaf) {
    const std::vector<NodePtr> lineage = lineageOf(state.document, leaf);
    for (const NodePtr& node : lineage | std::views::drop(1)) {
        if (state.selection.contains(node->id) || !holdsAny(*node, state.selection))
            return node->id;
    }
    return 0;
}

Selection withEmptiedGroups(const State& state) {
    std::vector<NodeId> emptied;
    for (const NodePtr& layer : state.document.layers.nodes())
        findEmptied(layer->children(), state.selection, emptied);
    return state.selection.united(Selection(std::move(emptied)));
}

void invertSelection(Editor& editor) {
    editor.finish();
    const State& state = editor.committed();
    std::vector<NodeId> others;
    const Selection selectable = selectableObjects(state);
    for (const Placed& object : locate(state.document, selectable)) {
        // A group with a selected part would bring that part back.
        if (!state.selection.contains(object.node->id) && !holdsAny(*object.node, state.selection))
            others.push_back(object.node->id);
    }
    editor.select(Selection(std::move(others)));
}

void selectSame(Editor& editor, Likeness likeness) {
    editor.finish();
    std::unordered_set<const Node*, Alike, Alike> models(0, Alike{likeness}, Alike{likeness});
    for (const Placed& object : locate(editor.document(), editor.selection()))
        forEachEditableLeaf(*object.node, [&](const Node& leaf) { models.insert(&leaf); });
    std::vector<NodeId> found;
    for (const NodePtr& layer : editor.document().layers.nodes()) {
        forEachEditableLeaf(*layer, [&](const Node& leaf) {
            if (models.contains(&leaf))
                found.push_back(leaf.id);
        });
    }
    editor.select(Selection(std::move(found)));
}

} // namespace burin
