#include "editor/drawing/drag_tools.h"

namespace burin {
namespace {

std::optional<Rect> draggedBox(Point anchor, const Pointer& pointer) {
    Vec2 size = pointer.snapped() - anchor;
    if (pointer.constrains()) {
        const double side = std::max(std::abs(size.x), std::abs(size.y));
        size = {std::copysign(side, size.x), std::copysign(side, size.y)};
    }
    if (size.x == 0 || size.y == 0)
        return std::nullopt;
    return Rect::spanning(pointer.worksFromCenter() ? anchor - size : anchor, anchor + size);
}

} // namespace

void DragTool::press(const Pointer& pointer) {
    if (begin())
        m_press = pointer;
}

void DragTool::drag(const Pointer& pointer) { show(shapeTo(pointer)); }

void DragTool::release(const Pointer& pointer) { add(shapeTo(pointer), stepLabel()); }

std::optional<Content> DragTool::shapeTo(const Pointer& pointer) const {
    if (!m_press || pointer.isNear(m_press->position))
        return std::nullopt;
    return shape(m_press->snapped(), pointer);
}

std::optional<Content> LineTool::shape(Point anchor, const Pointer& pointer) const {
    const Point end = pointer.snappedFrom(anchor);
    if (end == anchor)
        return std::nullopt;
    return Line{pointer.worksFromCenter() ? anchor - (end - anchor) : anchor, end};
}

std::optional<Content> RectangleTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(anchor, pointer))
        return Rectangle{*box};
    return std::nullopt;
}

std::optional<Content> EllipseTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(anchor, pointer))
        return Ellipse{box->center(), box->size() / 2};
    return std::nullopt;
}

} // namespace burin
