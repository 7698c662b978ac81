#include "editor/layers/picking.h"

#include "document/lineage.h"
#include "editor/layers.h"

namespace burin {

Picking::Picking(Editor& editor) : m_editor(editor) {
    connect(&editor, &Editor::settled, this, &Picking::follow);
    follow();
}

void Picking::follow() {
    const State& state = m_editor.committed();
    if (state.selection != m_selection) {
        m_objects = m_selection = state.selection;
        if (!m_selection.isEmpty())
            m_layers = {};
    } else if (m_objects != m_selection) {
        m_objects = idsOf(locate(state.document, m_objects));
    }
    if (m_layers.contains(state.layer)) {
        m_layers = Selection(layerNodes() | std::views::transform(&Node::id) | std::ranges::to<std::vector>());
    } else {
        m_layers = {state.layer};
        m_objects = m_selection;
    }
    emit changed();
    // The menus were last refreshed before the editor settled.
    if (std::exchange(m_announcedLayers, m_layers) != m_layers)
        emit m_editor.changed();
}

std::vector<NodePtr> Picking::layerNodes() const {
    std::vector<NodePtr> nodes;
    std::ranges::copy_if(m_editor.document().layers.nodes(), std::back_inserter(nodes),
                         [this](const NodePtr& layer) { return m_layers.contains(layer->id); });
    return nodes;
}

void Picking::pick(Selection ids, NodeId lead) {
    m_editor.finish();
    const std::vector<NodePtr> lineage = lineageOf(m_editor.document(), lead);
    if (lineage.empty())
        return;
    const bool areLayers = lineage.size() == 1;
    const State state{m_editor.document(), selectable(m_editor.document(), ids), lineage.front()->id};
    const bool isNew = state.selection != m_selection;
    if (isNew && !state.selection.isEmpty() && m_editor.tool().product())
        m_editor.setTool("select");
    m_layers = {state.layer};
    m_objects = {};
    (areLayers ? m_layers : m_objects) = std::move(ids);
    m_selection = state.selection;
    if (isNew || state.layer != m_editor.committed().layer)
        m_editor.apply({}, state);
    else
        follow();
}

void Picking::toggle(NodeId id) {
    const Selection before = isLayer(m_editor.document(), id) == isOfLayers() ? ids() : Selection{};
    Selection after = before.toggled(id);
    for (const NodePtr& outer : lineageOf(m_editor.document(), id)) {
        if (outer->id != id && after.contains(outer->id))
            after = after.toggled(outer->id);
    }
    if (!isLayer(m_editor.document(), id))
        pick(idsOf(locate(m_editor.document(), after)), id);
    else if (!after.isEmpty())
        pick(after, after.contains(id) ? id : *after.begin());
}

} // namespace burin
