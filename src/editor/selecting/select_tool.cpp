#include "editor/selecting/select_tool.h"

#include "document/edit.h"
#include "editor/aiming/aim.h"
#include "editor/editor.h"
#include "scene/query.h"

namespace burin {

NodeId SelectTool::objectAt(const Pointer& pointer) const {
    const NodeId inner = scene::innermostAt(*editor().scene(), pointer.position, pointer.reach());
    if (pointer.modifiers.testFlag(Qt::ControlModifier) || editor().selection().contains(inner))
        return inner;
    return scene::objectAt(*editor().scene(), pointer.position, pointer.reach());
}

void SelectTool::press(const Pointer& pointer) {
    if (m_handles.press(pointer))
        return;
    const NodeId object = objectAt(pointer);
    const Selection& selection = editor().selection();
    m_gesture = {pointer, pointer.position, object, selection.contains(object)};
    if (!m_gesture->wasSelected) {
        const Selection taken = object == 0 ? Selection{} : Selection{object};
        editor().select(pointer.constrains() ? selection.united(taken) : taken);
    }
}

void SelectTool::drag(const Pointer& pointer) {
    if (m_handles.drag(pointer) || !m_gesture || (!m_gesture->dragged && pointer.isNear(m_gesture->start.position)))
        return;
    m_gesture->dragged = true;
    if (m_gesture->object == 0) {
        m_gesture->end = pointer.position;
        return;
    }
    const Point anchor = m_gesture->start.position;
    const Vec2 offset = aim().move(anchor, pointer, editor().selection());
    const Point end = anchor + offset;
    if (std::exchange(m_gesture->end, end) == end && editor().hasPreview())
        return;
    // Start from the committed document, so that rounding cannot build up.
    editor().preview(transformed(editor().document(), editor().selection(), Transform::translation(offset)));
}

void SelectTool::release(const Pointer& pointer) {
    if (m_handles.release(pointer))
        return;
    drag(pointer);
    const auto gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture)
        return;
    const Selection& selection = editor().selection();
    if (gesture->dragged && gesture->object != 0) {
        editor().commit(tr("Move"));
    } else if (gesture->dragged) {
        const Rect band = Rect::spanning(gesture->start.position, gesture->end);
        editor().select(selection.united(scene::objectsWithin(*editor().scene(), band)));
    } else if (gesture->wasSelected) {
        editor().select(pointer.constrains() ? selection.toggled(gesture->object) : Selection{gesture->object});
    }
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const NodePtr node =
        find(editor().document(), scene::innermostAt(*editor().scene(), pointer.position, pointer.reach()));
    const bool opens = node && !pointer.constrains() && editor().setToolFor(node->content);
    if (!opens && m_handles.doubleClick(pointer))
        return;
    if (!opens && node && !pointer.constrains())
        editor().select({node->id});
    editor().tool().press(pointer);
}

bool SelectTool::keyPress(const QKeyEvent& key) {
    // Escape in the middle of a drag cancels only the drag.
    if (key.key() != Qt::Key_Escape || (!m_gesture && !m_handles.isDragging()))
        return false;
    editor().finish();
    return true;
}

void SelectTool::finish() {
    m_gesture.reset();
    m_handles.finish();
}

Qt::CursorShape SelectTool::cursor() const {
    if (m_handles.isHot())
        return Qt::PointingHandCursor;
    return m_gesture && m_gesture->dragged && m_gesture->object != 0 ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QString SelectTool::hint() const {
    if (editor().selection().isEmpty())
        return tr("Click an object, or drag a box round several · Shift adds to the selection");
    if (QString ofHandles = m_handles.hint(); !ofHandles.isEmpty())
        return ofHandles;
    return tr("Drag to move · Shift keeps the direction · Arrow keys nudge · Delete removes");
}

Furniture SelectTool::furniture() const {
    Furniture furniture = Tool::furniture();
    m_handles.addTo(furniture);
    if (m_gesture && m_gesture->dragged && m_gesture->object == 0) {
        const auto corners = Rect::spanning(m_gesture->start.position, m_gesture->end).corners();
        furniture.emplace_back(Highlight{{corners.begin(), corners.end()}});
        furniture.emplace_back(Outline{{corners.begin(), corners.end()}});
    }
    return furniture;
}

} // namespace burin
