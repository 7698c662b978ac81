#include "editor/shaping/shape_handles.h"

#include "document/edit.h"
#include "document/wording.h"
#include "editor/aiming/aim.h"
#include "editor/editor.h"
#include "editor/solids/flat_outlines.h"

namespace burin {

std::vector<ShapeHandles::Held> ShapeHandles::grips() const {
    // Past this, handles on each object are only clutter.
    constexpr std::size_t kMostObjects = 8;

    const State& shown = m_editor.shown();
    std::vector<Held> all;
    if (shown.selection.size() > kMostObjects)
        return all;
    for (const Placed& object : locate(shown.document, shown.selection)) {
        const Transform toDocument = object.toDocument();
        const auto toShape = toDocument.inverse();
        if (!toShape || !isEditable(*object.node) || isPrimitive(*object.node))
            continue;
        const double pixel = m_editor.sight().pixel * toShape->meanScale();
        for (std::size_t index = 0; ShapeGrip& grip : gripsOf(object.node->content, pixel))
            all.push_back({std::move(grip), object.node->id, index++, toDocument, *toShape});
    }
    return all;
}

std::optional<ShapeHandles::Held> ShapeHandles::gripAt(const Pointer& pointer) const {
    std::optional<Held> nearest;
    double least = 1.5 * pointer.reach();
    for (Held& held : grips()) {
        if (const double away = distance(pointer.position, held.position()); away <= least) {
            least = away;
            nearest = std::move(held);
        }
    }
    return nearest;
}

Point ShapeHandles::aimed(const Drag& drag, const Pointer& pointer) const {
    const Held& held = drag.held;
    switch (held.grip.aiming) {
    case ShapeGrip::Aiming::Point: return m_editor.aim().point(pointer, {held.node});
    case ShapeGrip::Aiming::FromAnchor:
        return m_editor.aim().from(held.toDocument(held.grip.anchor), pointer, {held.node});
    case ShapeGrip::Aiming::Slide: break;
    }
    return held.position() + (pointer.position - drag.start);
}

bool ShapeHandles::press(const Pointer& pointer) {
    finish();
    hover(pointer);
    if (m_hot)
        m_drag = Drag{*m_hot, pointer.position};
    return isDragging();
}

bool ShapeHandles::drag(const Pointer& pointer) {
    if (!m_drag || (!m_drag->hasMoved && pointer.isNear(m_drag->start)))
        return isDragging();
    m_drag->hasMoved = true;
    const Held& held = m_drag->held;
    Pointer own = pointer;
    own.position = held.toShape(aimed(*m_drag, pointer));
    own.pixel *= held.toShape.meanScale();
    const Content content = held.grip.moved(own);
    m_editor.preview(changed(m_editor.document(), {held.node}, [&](Node& node) {
        // A command may have made something else of it since the press.
        if (node.content.index() == content.index())
            node.content = content;
    }));
    return true;
}

bool ShapeHandles::release(const Pointer& pointer) {
    if (!drag(pointer))
        return false;
    m_drag.reset();
    m_editor.commit(tr("Change shape"));
    hover(pointer);
    return true;
}

void ShapeHandles::finish() {
    m_drag.reset();
    m_hot.reset();
}

QString ShapeHandles::hint() const {
    return m_hot && m_editor.selection().contains(m_hot->node) ? translated(m_hot->grip.hint) : QString();
}

void ShapeHandles::addTo(Furniture& furniture) const {
    for (const Held& held : grips()) {
        const bool isHot = m_hot && m_hot->node == held.node && m_hot->index == held.index;
        furniture.emplace_back(Handle{held.position(), isHot, held.grip.form});
    }
}

} // namespace burin
