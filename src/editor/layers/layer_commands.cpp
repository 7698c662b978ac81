#include "editor/layers/layer_commands.h"

#include "base/limits.h"
#include "document/edit.h"
#include "document/lineage.h"
#include "editor/arranging/grouping.h"
#include "editor/commands.h"
#include "editor/layers.h"
#include "editor/layers/merging.h"
#include "editor/nesting.h"

#include <QCoreApplication>

namespace burin {
namespace {

struct Layers {
    Q_DECLARE_TR_FUNCTIONS(Layers)
};

bool areLayers(const Document& document, const Selection& ids) {
    return !ids.isEmpty() && isLayer(document, *ids.begin());
}

bool requireNoLock(Editor& editor, const NodePtr& lock) {
    if (lock) {
        const QString name = isLayer(editor.document(), lock->id) ? layerName(*lock) : objectLabel(*lock);
        emit editor.message(Layers::tr("“%1” is locked. Unlock it to change what it holds.").arg(name));
    }
    return !lock;
}

/// `depth` is the number of layers and groups round `nodes`.
bool requireRoom(Editor& editor, std::span<const NodePtr> nodes, std::ptrdiff_t depth) {
    const bool fits = depth + heightOf(nodes) <= limits::kNesting;
    if (!fits)
        refuseNesting(editor);
    return fits;
}

void moveObjects(Editor& editor, const QString& label, const State& before, const Selection& objects, NodeId parent,
                 std::size_t index) {
    const std::vector<NodePtr> lineage = lineageOf(before.document, parent);
    const auto lock = std::ranges::find_if(lineage, &Node::locked);
    if (lineage.empty() ||
        !requireNoLock(editor, lock == lineage.end() ? lockAround(before.document, objects) : *lock))
        return;
    State state = withMoved(before, objects, parent, index);
    if (state.document == before.document) {
        const auto nodes = locate(before.document, objects) | std::views::transform(&Placed::node) |
                           std::ranges::to<std::vector>();
        requireRoom(editor, nodes, std::ssize(lineage));
        return;
    }
    state.selection = selectable(state.document, objects);
    state.layer = lineage.front()->id;
    editor.apply(label, std::move(state));
}

/// An object that is hidden or locked is no longer selected, but the next command can still undo that.
void applyKeepingPicked(Picking& picking, const QString& label, const Selection& ids, State state) {
    const bool keeps = !picking.isOfLayers() && ids == picking.objects();
    const Selection picked = keeps ? ids : Selection{};
    if (keeps)
        state.selection = selectable(state.document, picked);
    picking.editor().apply(label, std::move(state));
    if (keeps && picking.objects() != picked)
        picking.pick(picked, *picked.begin());
}

} // namespace

void addAndPickLayer(Picking& picking) {
    addLayer(picking.editor());
    const NodeId layer = picking.editor().committed().layer;
    picking.pick({layer}, layer);
}

void duplicateLayers(Picking& picking) {
    Editor& editor = picking.editor();
    editor.finish();
    const Selection originals = picking.layers();
    editor.apply(Layers::tr("Duplicate layer"), withLayersDuplicated(editor.committed(), originals));
    std::vector<NodeId> copies;
    for (const NodeId original : originals)
        copies.push_back(editor.document().layers[layerIndex(editor.document(), original) + 1]->id);
    picking.pick(Selection(std::move(copies)), editor.committed().layer);
}

void mergeLayers(Picking& picking) {
    Editor& editor = picking.editor();
    editor.finish();
    for (const NodePtr& layer : layersToMerge(editor.document(), picking.layers())) {
        if (!requireNoLock(editor, layer->locked ? layer : nullptr))
            return;
    }
    State merged = withLayersMerged(editor.committed(), picking.layers());
    if (requireRoom(editor, std::array{find(merged.document, merged.layer)}, 0))
        editor.apply(Layers::tr("Merge layers"), std::move(merged));
}

void removeLayers(Picking& picking) {
    Editor& editor = picking.editor();
    editor.finish();
    if (editor.document().layers.size() > 1)
        editor.apply(Layers::tr("Remove layer"), withRemoved(editor.committed(), picking.layers()));
}

void stepLayers(Picking& picking, bool forward) {
    Editor& editor = picking.editor();
    editor.finish();
    editor.apply(forward ? Layers::tr("Raise layer") : Layers::tr("Lower layer"),
                 withLayersStepped(editor.committed(), picking.layers(), forward));
}

void selectWithinLayers(Picking& picking) {
    picking.editor().finish();
    if (const Selection objects = editableObjects({.layers = Children(picking.layerNodes())}); !objects.isEmpty())
        picking.pick(objects, *objects.begin());
}

void removePicked(Picking& picking) {
    Editor& editor = picking.editor();
    const bool isOfLayers = picking.isOfLayers();
    editor.finish();
    if (isOfLayers)
        removeLayers(picking);
    else if (requireNoLock(editor, lockAround(editor.document(), picking.objects())))
        editor.apply(Layers::tr("Delete"), withRemoved(editor.committed(), picking.objects()));
}

void movePicked(Picking& picking, NodeId parent, std::size_t index) {
    Editor& editor = picking.editor();
    editor.finish();
    const Selection ids = picking.ids();
    if (picking.isOfLayers()) {
        editor.apply(Layers::tr("Reorder layers"), withLayersMoved(editor.committed(), ids, index));
    } else {
        moveObjects(editor, Layers::tr("Reorder objects"), editor.committed(), ids, parent, index);
        if (picking.objects() != ids)
            picking.pick(ids, *ids.begin());
    }
}

void moveToLayer(Editor& editor, NodeId layer) {
    editor.finish();
    if (editor.selection().isEmpty())
        return;
    const State state = layer == 0 ? withLayerAdded(editor.committed()) : editor.committed();
    moveObjects(editor, Layers::tr("Move to layer"), state, state.selection, layer == 0 ? state.layer : layer,
                kOnTop);
}

void moveToNextLayer(Editor& editor, bool forward) {
    editor.finish();
    std::vector<NodePtr> layers(std::from_range, editor.document().layers.nodes());
    // From the far end, so that the last one passed is the nearest.
    if (forward)
        std::ranges::reverse(layers);
    NodeId next = 0;
    for (const NodePtr& layer : layers) {
        if (holdsAny(*layer, editor.selection()))
            break;
        next = isEditable(*layer) ? layer->id : next;
    }
    if (next != 0)
        moveToLayer(editor, next);
    else if (forward)
        emit editor.message(Layers::tr("No layer above the selection is shown and unlocked."));
    else
        emit editor.message(Layers::tr("No layer below the selection is shown and unlocked."));
}

void toggleVisible(Picking& picking, const Selection& ids) {
    Editor& editor = picking.editor();
    editor.finish();
    const bool visible = isAllHidden(editor.document(), ids);
    const QString ofLayers = visible ? Layers::tr("Show layer") : Layers::tr("Hide layer");
    const QString ofObjects = visible ? Layers::tr("Show") : Layers::tr("Hide");
    applyKeepingPicked(picking, areLayers(editor.document(), ids) ? ofLayers : ofObjects, ids,
                       withVisible(editor.committed(), ids, visible));
}

void toggleLocked(Picking& picking, const Selection& ids) {
    Editor& editor = picking.editor();
    editor.finish();
    const bool locked = !isAllLocked(editor.document(), ids);
    const QString ofLayers = locked ? Layers::tr("Lock layer") : Layers::tr("Unlock layer");
    const QString ofObjects = locked ? Layers::tr("Lock") : Layers::tr("Unlock");
    applyKeepingPicked(picking, areLayers(editor.document(), ids) ? ofLayers : ofObjects, ids,
                       withLocked(editor.committed(), ids, locked));
}

} // namespace burin
