#include "editor/drawing/polygon_tool.h"

#include "editor/aiming/aim.h"

namespace burin {

void PolygonTool::press(const Pointer& pointer) {
    m_pressed = pointer.position;
    if (m_points.empty() && begin())
        m_points = {aim().point(pointer)};
}

void PolygonTool::release(const Pointer& pointer) {
    m_pointer = pointer;
    if (wouldClose()) {
        add(Polygon{m_points}, tr("Draw polygon"));
    } else if (!m_points.empty()) {
        const Point next = aim().from(m_points.back(), pointer);
        if (distance(next, m_points.back()) > pointer.reach())
            m_points.push_back(next);
        hover(pointer);
    }
}

void PolygonTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_points.empty())
        return;
    // It is aimed even where it would close, so that a measure can be typed instead.
    const Point next = aim().from(m_points.back(), pointer);
    Polygon polygon{m_points, wouldClose()};
    if (!polygon.closed)
        polygon.points.push_back(next);
    show(std::move(polygon));
}

void PolygonTool::doubleClick(const Pointer& pointer) {
    if (!pointer.isNear(m_pressed))
        press(pointer);
    else if (m_points.size() > 1)
        addPolyline();
}

bool PolygonTool::claimsKey(const QKeyEvent& key) const {
    return !m_points.empty() &&
           (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
}

bool PolygonTool::keyPress(const QKeyEvent& key) {
    if (!claimsKey(key))
        return false;
    if (key.key() == Qt::Key_Backspace) {
        m_points.pop_back();
        show(std::nullopt);
        hover(m_pointer);
    } else {
        addPolyline();
    }
    return true;
}

void PolygonTool::keepUnfinished() {
    if (!m_points.empty())
        addPolyline();
}

bool PolygonTool::wouldClose() const {
    // Typed lengths and angles come back to the start only to within rounding.
    return m_points.size() > 2 && distance(m_pointer.position, m_points.front()) <= m_pointer.reach() + 1e-6;
}

void PolygonTool::addPolyline() {
    add(m_points.size() > 1 ? std::optional<Content>(Polygon{m_points, false}) : std::nullopt, tr("Draw polyline"));
}

QString PolygonTool::hint() const {
    if (m_points.empty())
        return tr("Click the first point of a polygon or a polyline");
    if (m_points.size() < 3)
        return tr("Click the next point · Shift keeps to steps of 15° · Enter finishes · Esc cancels");
    return tr("Click the next point, or the first to close · Enter finishes · Backspace removes the last point");
}

Furniture PolygonTool::furniture() const {
    Furniture furniture = DrawingTool::furniture();
    for (const Point& point : m_points)
        furniture.emplace_back(Handle{point, &point == &m_points.front() && wouldClose()});
    return furniture;
}

} // namespace burin
