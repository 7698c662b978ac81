#include "editor/selecting/picker.h"

#include "document/mapping.h"
#include "editor/selecting/selections.h"
#include "editor/solids/members.h"
#include "scene/query.h"

namespace burin {

NodeId Picker::objectFor(NodeId leaf, const Pointer& pointer) const {
    const bool goesWithin = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (const NodeId object = goesWithin ? 0 : burin::objectFor(m_editor.committed(), leaf); object != 0)
        return object;
    // The scene does not tell apart the members of a solid.
    const NodeId member = memberAt(m_editor.document(), leaf, pointer);
    return goesWithin ? member : burin::objectFor(m_editor.committed(), member);
}

NodeId Picker::objectAt(const Pointer& pointer) const {
    return objectFor(scene::innermostAt(*m_editor.committedScene(), pointer.position, pointer.reach()), pointer);
}

std::vector<NodeId> Picker::objectsAt(const Pointer& pointer) const {
    std::vector<NodeId> objects;
    for (const NodeId leaf : scene::allAt(*m_editor.committedScene(), pointer.position, pointer.reach()))
        objects.push_back(objectFor(leaf, pointer));
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
    return objects;
}

NodeId Picker::press(const Pointer& pointer) {
    m_hover = m_press = pointer;
    const Selection& selection = m_editor.selection();
    if (selection != Selection{m_beneath})
        m_beneath = 0;
    if (pointer.modifiers.testFlag(Qt::AltModifier) || (m_beneath != 0 && !pointer.constrains())) {
        for (const NodeId object : objectsAt(pointer)) {
            if (selection.contains(object))
                return object;
        }
    }
    return objectAt(pointer);
}

void Picker::hover(const Pointer& pointer) {
    m_hover = pointer;
    m_hovered = objectAt(pointer);
}

void Picker::selectBeneath() {
    const Selection& selection = m_editor.selection();
    const Pointer middle{m_editor.selectionBounds().center(), {}, m_editor.sight().pixel};
    for (const Pointer& pointer : {m_hover, m_press, middle}) {
        const std::vector<NodeId> objects = objectsAt(pointer);
        const auto selected = std::ranges::find_if(objects, [&](NodeId id) { return selection.contains(id); });
        if (selected != objects.end()) {
            m_beneath = selected + 1 == objects.end() ? objects.front() : selected[1];
            m_editor.select({m_beneath});
            return;
        }
    }
}

void Picker::addTo(Furniture& furniture, bool showsHover) const {
    // Past this many points, a box is quicker to draw and says as much.
    constexpr std::size_t kMostTraced = 2000;
    const State& state = m_editor.shown();
    const auto boundsOf = [&](NodeId id) { return scene::geometryBounds(*m_editor.scene(), {id}); };
    if (const NodeId group = enteredGroup(state); group != 0 && !boundsOf(group).isNull())
        furniture.emplace_back(Box{boundsOf(group)});
    addMemberBoxes(state, furniture);
    if (!showsHover || m_hovered == 0 || state.selection.contains(m_hovered))
        return;
    for (const Placed& object : locate(state.document, {m_hovered})) {
        const Shared<Path> path = outlineOf(object.node->content);
        if (!solidAround(state.document, m_hovered) && !path->isEmpty() && path->points().size() <= kMostTraced)
            furniture.emplace_back(Trace{path, object.toDocument()});
        else if (const Rect box = boundsOf(m_hovered); !box.isNull())
            furniture.emplace_back(Box{box});
    }
}

} // namespace burin
