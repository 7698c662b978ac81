#include "editor/drawing/drag_tools.h"

#include "editor/aiming/aim.h"
#include "editor/editor.h"
#include "editor/shaping/sweeps.h"

namespace burin {

std::optional<Rect> draggedBox(Aim& aim, Point anchor, const Pointer& pointer) {
    const Vec2 size = aim.corner(anchor, pointer) - anchor;
    if (size.x == 0 || size.y == 0)
        return std::nullopt;
    return Rect::spanning(pointer.worksFromCenter() ? anchor - size : anchor, anchor + size);
}

void DragTool::press(const Pointer& pointer) {
    if (!m_start && begin())
        m_start = {pointer.position, aim().point(pointer)};
}

void DragTool::release(const Pointer& pointer) {
    if (!m_start)
        return;
    const auto shape = shapeTo(pointer);
    if (!std::exchange(m_start->isHeld, false) || !pointer.isNear(m_start->pressed))
        add(shape, stepLabel());
    else
        show(std::nullopt);
}

std::optional<Content> DragTool::shapeTo(const Pointer& pointer) const {
    if (!m_start)
        return std::nullopt;
    // It is aimed even so, or a measure could not be typed straight after the first click.
    auto aimed = shape(m_start->anchor, pointer);
    return pointer.isNear(m_start->pressed) ? std::nullopt : std::move(aimed);
}

QString DragTool::hint() const {
    return m_start ? tr("Place the second point · %1 · Esc cancels").arg(modifiers())
                   : tr("%1 · %2").arg(invitation(), modifiers());
}

Furniture DragTool::furniture() const {
    if (m_start && !m_start->isHeld)
        return {Handle{.position = m_start->anchor, .form = Handle::Form::Dot}};
    return DrawingTool::furniture();
}

std::optional<Content> LineTool::shape(Point anchor, const Pointer& pointer) const {
    const Point end = aim().from(anchor, pointer);
    if (end == anchor)
        return std::nullopt;
    return Line{pointer.worksFromCenter() ? anchor - (end - anchor) : anchor, end};
}

ArrowTool::ArrowTool(Editor& editor) : LineTool(editor) {
    QObject::connect(&editor, &Editor::settled, &editor, [this] {
        if (std::exchange(m_wasInHand, isInHand()) != isInHand())
            swapHeads();
    });
}

void ArrowTool::swapHeads() {
    if (isInHand() && !m_otherHeads.hasArrows())
        m_otherHeads.endArrow.shape = ArrowShape::Triangle;
    Style style = *editor().currentStyle(Line{});
    std::swap(style.stroke.startArrow, m_otherHeads.startArrow);
    std::swap(style.stroke.endArrow, m_otherHeads.endArrow);
    editor().setCurrentStyle(Line{}, std::move(style));
}

std::optional<Content> RectangleTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(aim(), anchor, pointer))
        return Rectangle{*box, model<Rectangle>().cornerRadii};
    return std::nullopt;
}

std::optional<Content> EllipseTool::shape(Point anchor, const Pointer& pointer) const {
    if (const auto box = draggedBox(aim(), anchor, pointer))
        return Ellipse{box->center(), box->size() / 2};
    return std::nullopt;
}

std::optional<Content> CircleTool::shape(Point anchor, const Pointer& pointer) const {
    const Point edge = aim().from(anchor, pointer);
    if (edge == anchor)
        return std::nullopt;
    const Point center = pointer.worksFromCenter() ? midpoint(anchor, edge) : anchor;
    return Ellipse{center, Vec2{1, 1} * distance(center, edge)};
}

std::optional<Content> StarTool::shape(Point anchor, const Pointer& pointer) const {
    const Vec2 spoke = aim().from(anchor, pointer) - anchor;
    if (spoke == Vec2{})
        return std::nullopt;
    auto star = model<Star>();
    const Angle toCorner{pointer.worksFromCenter() ? 180.0 / static_cast<double>(star.points) : 0};
    star.center = anchor;
    star.radius = length(spoke) / direction(toCorner).x;
    star.start = tidied(angleOf(spoke) + toCorner);
    return star;
}

QString StarTool::stepLabel() const {
    return model<Star>().depth > 0 ? tr("Draw star") : tr("Draw regular polygon");
}

} // namespace burin
