#include "editor/solids/solid_tool.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/aiming/aim.h"
#include "editor/arrow_keys.h"
#include "editor/drawing/drag_tools.h"
#include "editor/selecting/picker.h"
#include "editor/solids/flat_outlines.h"
#include "editor/solids/members.h"
#include "editor/solids/solid_edits.h"
#include "editor/solids/turns.h"
#include "scene/query.h"

namespace burin {
namespace {

constexpr double kDegreesAPixel = 0.5;

Angle stepFor(Qt::KeyboardModifiers modifiers) { return {modifiers.testFlag(Qt::ShiftModifier) ? 15.0 : 1.0}; }

} // namespace

NodeId SolidTool::solidAt(const Pointer& pointer) const {
    const NodeId hit = scene::innermostAt(*editor().committedScene(), pointer.position, pointer.reach());
    const NodePtr node = solidAround(editor().document(), hit);
    if (!node)
        return 0;
    // Within a group that has been entered, its members turn one by one.
    const NodePtr picked = find(editor().document(), Picker(editor()).objectAt(pointer));
    return picked && picked->solid ? picked->id : node->id;
}

void SolidTool::press(const Pointer& pointer) {
    const NodeId solid = solidAt(pointer);
    m_gesture = {pointer, solid == 0 ? aim().point(pointer) : pointer.position, solid};
    m_keys = newMergeToken();
}

void SolidTool::drag(const Pointer& pointer) {
    if (!m_gesture || (!m_gesture->isDragged && pointer.isNear(m_gesture->start.position)))
        return;
    Gesture gesture = *m_gesture;
    if (!std::exchange(gesture.isDragged, true)) {
        if (gesture.solid == 0 && !editor().requireDrawableLayer()) {
            finish();
            return;
        }
        if (!editor().selection().contains(gesture.solid))
            editor().select(gesture.solid == 0 ? Selection{} : Selection{gesture.solid});
        const Rect bounds = editor().selectionBounds();
        gesture.center = bounds.isNull() ? gesture.anchor : bounds.center();
    }
    if (gesture.solid == 0) {
        insert(gesture, pointer);
    } else if (pointer.worksFromCenter()) {
        const Angle roll = angleOf(pointer.position - gesture.center) - angleOf(gesture.anchor - gesture.center);
        editor().preview(turned({}, roll, pointer.modifiers));
    } else {
        const Vec2 push = (pointer.position - gesture.anchor) * (kDegreesAPixel / pointer.pixel);
        editor().preview(turned(push, {}, pointer.modifiers));
    }
    m_gesture = gesture;
}

void SolidTool::insert(Gesture& gesture, const Pointer& pointer) {
    gesture.box = draggedBox(aim(), gesture.anchor, pointer).value_or(Rect{});
    if (gesture.box.isNull() || !isEditable(editor().layer())) {
        editor().dropPreview();
        return;
    }
    Node node = newPrimitive(m_form, gesture.box, editor().currentStyle(Rectangle{}));
    node.id = gesture.inserted;
    editor().preview(withObject(editor().committed(), std::move(node)));
}

Document SolidTool::turned(Vec2 push, Angle roll, const Qt::KeyboardModifiers& modifiers) const {
    return changed(editor().document(), editor().selection(), [&](Node& node, const Transform& parentToDocument) {
        const Transform toOwn = inverseOf(parentToDocument * node.transform);
        const Vec2 own = push == Vec2{} ? push : normalized(toOwn(push)) * length(push);
        changeSolid(node, [&](Solid& solid) {
            const Angle step = stepFor(modifiers);
            solid.turn = rolled(pushed(solid.turn, own, step), toOwn.determinant() < 0 ? -roll : roll, step);
        });
    });
}

void SolidTool::release(const Pointer& pointer) {
    drag(pointer);
    const auto gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->isDragged)
        editor().commit(gesture->solid != 0 ? tr("Turn solid") : insertingLabel(m_form));
    else if (gesture)
        click(*gesture);
}

void SolidTool::click(const Gesture& gesture) {
    const NodeId object = gesture.solid != 0 ? gesture.solid : Picker(editor()).objectAt(gesture.start);
    if (!gesture.start.constrains())
        editor().select(object == 0 ? Selection{} : Selection{object});
    else if (object != 0)
        editor().select(editor().selection().toggled(object));
}

void SolidTool::hover(const Pointer& pointer) { m_isOnSolid = solidAt(pointer) != 0; }

void SolidTool::doubleClick(const Pointer& pointer) {
    const NodePtr node = find(editor().document(), solidAt(pointer));
    if (!node || isPrimitive(*node) || pointer.constrains()) {
        press(pointer);
    } else if (node->as<Group>()) {
        if (const NodeId member = innermostMemberAt(editor(), pointer); member != 0)
            editor().select({member});
    } else if (node->as<Text>()) {
        editor().setTool("text");
        editor().tool().press(pointer);
    } else {
        editor().setTool("points");
    }
}

bool SolidTool::keyPress(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && m_gesture) {
        editor().finish();
        return true;
    }
    const auto arrow = arrowOf(key);
    if (!arrow || m_gesture || !hasSelectedSolid(editor()))
        return false;
    const Vec2 push = *arrow * stepFor(key.modifiers()).degrees;
    editor().apply(tr("Turn solid"),
                   key.modifiers().testFlag(Qt::AltModifier) ? turned({}, {push.x + push.y}, key.modifiers())
                                                             : turned(push, {}, key.modifiers()),
                   m_keys);
    return true;
}

void SolidTool::finish() {
    m_gesture.reset();
    m_isOnSolid = false;
}

Qt::CursorShape SolidTool::cursor() const {
    if (m_gesture)
        return m_gesture->solid != 0 ? Qt::ClosedHandCursor : Qt::CrossCursor;
    return m_isOnSolid ? Qt::OpenHandCursor : Qt::CrossCursor;
}

QString SolidTool::hint() const {
    if (m_gesture && m_gesture->isDragged && m_gesture->solid == 0)
        return tr("Shift makes it as high as it is wide · Alt draws from the centre · Esc cancels");
    if (m_gesture ? m_gesture->solid != 0 : m_isOnSolid)
        return tr("Drag or use the arrow keys to turn it · Shift keeps to steps of 15° · Alt rolls it");
    if (!editor().selection().isEmpty() && !hasSelectedSolid(editor()))
        return tr("Choose Extrude or Revolve in the inspector to make a solid of the selection");
    return tr("Drag to insert a solid: %1 · Drag a solid to turn it · Click a shape or a text to extrude or "
              "revolve it")
        .arg(translated(choiceOf(m_form).label));
}

Furniture SolidTool::furniture() const {
    if (!m_gesture || !m_gesture->isDragged) {
        Furniture boxes = Tool::furniture();
        addMemberBoxes(editor().shown(), boxes);
        return boxes;
    }
    Furniture furniture;
    if (const auto corners = m_gesture->box.corners(); !m_gesture->box.isNull())
        furniture.emplace_back(Outline{{corners.begin(), corners.end()}});
    return furniture;
}

bool isSolidToolInHand(const Editor& editor) { return dynamic_cast<SolidTool*>(&editor.tool()) != nullptr; }

void takeSolidTool(Editor& editor, const Solid& solid) {
    const bool hasTool = solid.form >= SolidForm::Box && solid.form != SolidForm::Model;
    editor.setTool(choiceOf(hasTool ? solid.form : SolidForm::Box).key);
}

} // namespace burin
