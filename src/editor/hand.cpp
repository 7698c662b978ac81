#include "editor/hand.h"

#include "editor/aiming/aim.h"
#include "editor/aiming/guide_edits.h"
#include "editor/tools.h"
#include "scene/query.h"

namespace burin {
namespace {

/// A handle or a selected object that lies on a guide is what the user reaches for.
std::optional<std::size_t> guideToTake(const Editor& editor, const Pointer& pointer) {
    const auto guide = guideAt(editor, pointer);
    if (!guide || &editor.toolKind() != &toolKinds().front() || editor.tool().cursor() != Qt::ArrowCursor)
        return std::nullopt;
    const auto isSelected = [&](auto find) {
        return editor.selection().contains(find(*editor.scene(), pointer.position, pointer.reach()));
    };
    return isSelected(scene::objectAt) || isSelected(scene::innermostAt) ? std::nullopt : guide;
}

} // namespace

void Hand::press(const Pointer& pointer, bool isSecond) {
    m_isDown = true;
    m_pointer = pointer;
    if (const auto index = guideToTake(m_editor, pointer))
        m_held = {*index, m_editor.document().guides[*index].angle, pointer, m_editor.document()};
    else if (isSecond)
        m_editor.tool().doubleClick(m_editor.aim().guided(pointer));
    else
        m_editor.tool().press(m_editor.aim().guided(pointer));
}

void Hand::pullGuide(Angle angle, const Pointer& pointer) {
    m_editor.finish();
    m_isDown = true;
    dragGuide(
        m_held.emplace(HeldGuide{m_editor.document().guides.size(), angle, pointer, m_editor.document(), true}),
        pointer);
}

void Hand::move(const Pointer& pointer) {
    m_pointer = pointer;
    Aim& aim = m_editor.aim();
    const Pointer guided = aim.guided(pointer);
    aim.during([&] {
        if (m_held) {
            dragGuide(*m_held, pointer);
        } else if (m_isDown) {
            m_editor.tool().drag(guided);
        } else {
            m_editor.tool().hover(guided);
            if (!aim.answer() && m_editor.tool().placesPoints())
                aim.point(guided);
        }
    });
    m_hovered = m_isDown ? std::nullopt : guideToTake(m_editor, pointer);
}

void Hand::release(const Pointer& pointer) {
    if (!std::exchange(m_isDown, false))
        return;
    if (auto held = std::exchange(m_held, std::nullopt))
        dropGuide(std::move(*held), pointer);
    else
        m_editor.tool().release(m_editor.aim().guided(pointer));
    m_editor.aim().forget();
    move(pointer);
}

void Hand::letGo() {
    m_held.reset();
    if (std::exchange(m_isDown, false))
        m_editor.finish();
}

void Hand::dragGuide(HeldGuide& held, const Pointer& pointer) {
    if (held.document != m_editor.document() || (!held.hasMoved && pointer.isNear(held.start.position)))
        return;
    held.hasMoved = true;
    std::optional<Guide> guide;
    if (m_editor.sight().area.contains(pointer.position))
        guide = {m_editor.aim().point(pointer), held.angle};
    m_editor.preview(withGuide(held.document, held.index, guide));
}

void Hand::dropGuide(HeldGuide held, const Pointer& pointer) {
    dragGuide(held, pointer);
    if (!held.hasMoved) {
        // A click goes through to what lies beneath.
        m_editor.tool().press(held.start);
        m_editor.tool().release(held.start);
    } else if (m_editor.shown().document.guides.size() < held.document.guides.size()) {
        m_editor.commit(tr("Remove guide"));
    } else {
        m_editor.commit(held.index < held.document.guides.size() ? tr("Move guide") : tr("Add guide"));
    }
}

bool Hand::claimsKey(const QKeyEvent& key) const {
    const Measures* measures = m_editor.aim().measures();
    return (measures && measures->claims(key)) || m_editor.tool().claimsKey(key);
}

bool Hand::keyPress(const QKeyEvent& key) {
    if (m_held && key.key() == Qt::Key_Escape) {
        letGo();
        return true;
    }
    Measures* measures = m_editor.aim().measures();
    if (!measures || !measures->claims(key))
        return m_editor.tool().keyPress(key);
    if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        measures->type(key);
        move(m_pointer);
    } else if (measures->isValid()) {
        if (!m_isDown)
            press(m_pointer, false);
        release(m_pointer);
    }
    return true;
}

std::optional<std::size_t> Hand::guide() const {
    const auto index = m_held ? std::optional(m_held->index) : m_hovered;
    const auto& guides = m_editor.shown().document.guides;
    const bool isGone = guides.size() < m_editor.document().guides.size();
    return index && *index < guides.size() && !isGone ? index : std::nullopt;
}

Qt::CursorShape Hand::cursor() const {
    const auto index = guide();
    if (!index)
        return m_editor.tool().cursor();
    const Vec2 along = direction(m_editor.shown().document.guides[*index].angle);
    return std::abs(along.x) > std::abs(along.y) ? Qt::SplitVCursor : Qt::SplitHCursor;
}

QString Hand::hint() const {
    if (m_held || guide())
        return tr("Drag the guide to move it, or onto a ruler to remove it · Double-click to type its place");
    const Measures* measures = m_editor.aim().measures();
    if (measures && measures->isTyping())
        return tr("Tab goes to the other number · Enter places the point · Esc goes back to the mouse");
    return measures ? tr("%1 · Type a number to be exact").arg(m_editor.tool().hint()) : m_editor.tool().hint();
}

} // namespace burin
