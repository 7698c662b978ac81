#include "editor/tool.h"

#include "editor/editor.h"
#include "scene/query.h"

namespace burin {

Aim& Tool::aim() const { return m_editor.aim(); }

Furniture Tool::furniture() const {
    // Past this, a box for each object is only clutter.
    constexpr std::size_t kMostBoxes = 50;

    Furniture boxes;
    const auto addBox = [&](const Rect& box) {
        if (!box.isNull())
            boxes.emplace_back(Box{box});
    };
    const Selection& selection = m_editor.shown().selection;
    if (selection.size() > 1 && selection.size() <= kMostBoxes) {
        for (const NodeId id : selection)
            addBox(scene::geometryBounds(*m_editor.scene(), {id}));
    } else {
        addBox(m_editor.selectionBounds());
    }
    return boxes;
}

} // namespace burin
