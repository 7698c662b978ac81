#include "editor/drawing/drag_tools.h"

#include "editor/aiming/aim.h"

namespace burin {
namespace {

std::optional<Rect> draggedBox(Aim& aim, Point anchor, const Pointer& pointer) {
    const Vec2 size = aim.corner(anchor, pointer) - anchor;
    if (size.x == 0 || size.y == 0)
        return std::nullopt;
    return Rect::spanning(pointer.worksFromCenter() ? anchor - size : anchor, anchor + size);
}

} // namespace

void DragTool::press(const Pointer& pointer) {
    if (!begin())
        return;
    m_press = pointer;
    m_anchor = aim().point(pointer);
}

void DragTool::drag(const Pointer& pointer) { show(shapeTo(pointer)); }

void DragTool::release(const Pointer& pointer) { add(shapeTo(pointer), stepLabel()); }

std::optional<Content> DragTool::shapeTo(const Pointer& pointer) const {
    if (!m_press || pointer.isNear(m_press->position))
        return std::nullopt;
    return shape(m_anchor, pointer);
}

std::optional<Content> LineTool::shape(Point anchor, const Pointer& pointer) const {
    const Point end = aim().from(anchor, pointer);
    if (end == anchor)
        return std::nullopt;
    return Line{pointer.worksFromCenter() ? anchor - (end - anchor) : anchor, end};
}

std::optional<Content> RectangleTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(aim(), anchor, pointer))
        return Rectangle{*box};
    return std::nullopt;
}

std::optional<Content> EllipseTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(aim(), anchor, pointer))
        return Ellipse{box->center(), box->size() / 2};
    return std::nullopt;
}

} // namespace burin
