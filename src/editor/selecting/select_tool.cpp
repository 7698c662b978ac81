#include "editor/selecting/select_tool.h"

#include "document/lineage.h"
#include "editor/aiming/aim.h"
#include "editor/copying.h"
#include "editor/selecting/selections.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/members.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/solid_tool.h"
#include "scene/query.h"

namespace burin {

void SelectTool::press(const Pointer& pointer) {
    finish();
    if (!m_paints.press(pointer) && !(showsShapeHandles() && m_shapes.press(pointer)) && !m_box.press(pointer))
        take(pointer);
}

void SelectTool::take(const Pointer& pointer) {
    const NodeId object = m_picker.press(pointer);
    const Selection& selection = editor().selection();
    m_gesture = {pointer, object, enteredGroup(editor().committed()), selection.contains(object)};
    if (!m_gesture->wasSelected) {
        const Selection taken = object == 0 ? Selection{} : Selection{object};
        editor().select(pointer.constrains() ? selection.united(taken) : taken);
        m_box.setTurning(false);
    }
}

void SelectTool::drag(const Pointer& pointer) {
    if (m_paints.drag(pointer) || m_shapes.drag(pointer) || m_box.drag(pointer))
        return;
    if (!m_gesture || (!m_gesture->dragged && pointer.isNear(m_gesture->start.position)))
        return;
    m_gesture->dragged = true;
    if (m_gesture->object == 0)
        m_gesture->end = pointer.position;
    else
        move(*m_gesture, pointer);
}

void SelectTool::move(Gesture& gesture, const Pointer& pointer) {
    const Vec2 offset = aim().move(gesture.start.position, pointer, editor().selection());
    const Point end = gesture.start.position + offset;
    const bool copies = pointer.modifiers.testFlag(Qt::AltModifier);
    if (gesture.end == end && gesture.copies == copies && editor().hasPreview())
        return;
    gesture.end = end;
    gesture.copies = copies;
    // Start from the committed document, so that rounding cannot build up.
    const Transform shift = Transform::translation(offset);
    const State& state = editor().committed();
    editor().preview(copies && offset != Vec2{} ? withCopies(state, std::array{shift}) : transformed(state, shift));
}

void SelectTool::release(const Pointer& pointer) {
    if (m_paints.release(pointer) || m_shapes.release(pointer))
        return;
    const bool wasOnBox = m_box.isDragging();
    if (m_box.release(pointer))
        return;
    // A handle does not shield an object from a click.
    if (wasOnBox && m_picker.objectAt(pointer) != 0)
        take(pointer);
    drag(pointer);
    const auto gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture)
        return;
    if (!gesture->dragged) {
        click(*gesture);
    } else if (gesture->object != 0) {
        editor().commit(gesture->copies ? tr("Copy", "verb: drag a duplicate") : tr("Move"));
    } else {
        const Rect band = Rect::spanning(gesture->start.position, gesture->end);
        Selection caught = scene::objectsWithin(*editor().scene(), band, gesture->group);
        // A band that misses the group's own objects has left it.
        if (caught.isEmpty() && gesture->group != 0)
            caught = scene::objectsWithin(*editor().scene(), band);
        editor().select(editor().selection().united(caught));
    }
}

void SelectTool::click(const Gesture& gesture) {
    if (!gesture.wasSelected)
        return;
    const Selection& selection = editor().selection();
    if (gesture.start.constrains())
        editor().select(selection.toggled(gesture.object));
    else if (gesture.start.modifiers.testFlag(Qt::AltModifier))
        m_picker.selectBeneath();
    else if (const Selection top{m_picker.objectAt(gesture.start)}; top != selection)
        editor().select(top);
    else
        m_box.setTurning(!m_box.isTurning());
}

void SelectTool::hover(const Pointer& pointer) {
    m_paints.hover(pointer);
    if (showsShapeHandles())
        m_shapes.hover(pointer);
    else
        m_shapes.finish();
    m_box.hover(pointer);
    m_picker.hover(pointer);
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const std::vector<NodePtr> lineage = lineageOf(editor().document(), innermostMemberAt(editor(), pointer));
    const bool isPlain = !pointer.constrains() && !pointer.modifiers.testFlag(Qt::AltModifier);
    const bool isText = !lineage.empty() && lineage.back()->as<Text>();
    if (!(isText && isPlain) && m_paints.doubleClick(pointer))
        return;
    const auto taken = std::ranges::find(lineage, m_picker.objectAt(pointer), &Node::id);
    if (isPlain && taken != lineage.end() && *taken != lineage.back() && !isText) {
        editor().select({taken[1]->id});
        take(pointer);
        if (m_gesture)
            m_gesture->wasSelected = false;
        return;
    }
    if (isPlain && !lineage.empty() && lineage.back()->solid && !isText)
        takeSolidTool(editor(), solidOf(*lineage.back()));
    else if (isPlain && !lineage.empty())
        editor().setToolFor(lineage.back()->content);
    editor().tool().press(pointer);
}

bool SelectTool::keyPress(const QKeyEvent& key) {
    if (key.key() != Qt::Key_Escape)
        return false;
    // In the middle of a drag it cancels only the drag.
    if (m_gesture || m_paints.isDragging() || m_shapes.isDragging() || m_box.isDragging()) {
        editor().finish();
        return true;
    }
    const NodeId group = enteredGroup(editor().committed());
    if (group != 0)
        editor().select({group});
    return group != 0;
}

void SelectTool::finish() {
    m_gesture.reset();
    m_picker.finish();
    m_paints.finish();
    m_shapes.finish();
    m_box.finish();
}

Qt::CursorShape SelectTool::cursor() const {
    if (m_gesture && m_gesture->dragged && m_gesture->object != 0)
        return m_gesture->copies ? Qt::DragCopyCursor : Qt::SizeAllCursor;
    return m_paints.isHot() || m_shapes.isHot() ? Qt::PointingHandCursor : m_box.cursor().value_or(Qt::ArrowCursor);
}

QString SelectTool::hint() const {
    if (editor().selection().isEmpty())
        return tr("Click an object, or drag a box round several · Shift adds to the selection");
    for (const QString& ofHandles : {m_shapes.hint(), m_box.hint(), m_paints.hint()}) {
        if (!ofHandles.isEmpty())
            return ofHandles;
    }
    if (m_box.isTurning() && m_box.isShown())
        return tr(
            "Drag a corner to rotate, a side to skew, or the cross to move the centre · Click again to scale");
    if (enteredGroup(editor().committed()) != 0)
        return tr("Within a group · Drag to move · Esc leaves the group");
    return tr("Drag to move · Shift keeps the direction · Alt drags a copy · Click again to rotate and skew");
}

bool SelectTool::showsShapeHandles() const {
    const Selection& selection = editor().selection();
    const NodePtr lone = selection.size() == 1 ? find(editor().document(), *selection.begin()) : nullptr;
    // An ellipse's own would lie on those of its box, and do the same.
    return lone && !lone->as<Ellipse>() && !(m_box.isTurning() && m_box.isShown());
}

Furniture SelectTool::ownHandles() const {
    Furniture furniture;
    if (showsShapeHandles())
        m_shapes.addTo(furniture);
    m_paints.addTo(furniture);
    if (!furniture.empty())
        addFlatOutlines(editor(), furniture);
    return furniture;
}

Furniture SelectTool::furniture() const {
    const bool isDragged = m_gesture && m_gesture->dragged;
    const bool marksEach = editor().selection().size() > 1 && !editor().hasPreview();
    Furniture furniture = marksEach ? Tool::furniture() : Furniture{};
    // For a great many objects that is one box round them all, which the handles' own would double.
    if (furniture.size() == 1)
        furniture.clear();
    m_picker.addTo(furniture, cursor() == Qt::ArrowCursor);
    // While it moves, what it lands on should show.
    if (!isDragged || m_gesture->object == 0) {
        m_box.addTo(furniture);
        if (!m_box.isDragging())
            furniture.append_range(ownHandles());
    }
    if (isDragged && m_gesture->object == 0)
        addRubberBand(furniture, m_gesture->start.position, m_gesture->end);
    return furniture;
}

void selectBeneath(Editor& editor) {
    editor.setTool("select");
    if (auto* tool = dynamic_cast<SelectTool*>(&editor.tool()))
        tool->selectBeneath();
}

} // namespace burin
