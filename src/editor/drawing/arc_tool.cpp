#include "editor/drawing/arc_tool.h"

#include "editor/aiming/aim.h"

namespace burin {

void ArcTool::press(const Pointer& pointer) {
    if (m_ends.empty() && begin())
        m_ends = {aim().point(pointer)};
}

void ArcTool::release(const Pointer& pointer) {
    if (m_ends.size() == 2) {
        if (const auto arc = arcThrough(pointer))
            add(*arc, tr("Draw arc"));
    } else if (m_ends.size() == 1 && !pointer.isNear(m_ends[0])) {
        const Point end = aim().from(m_ends[0], pointer);
        if (pointer.worksFromCenter())
            m_ends[0] = m_ends[0] - (end - m_ends[0]);
        m_ends.push_back(end);
    }
    hover(pointer);
}

void ArcTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_ends.size() == 2) {
        const auto arc = arcThrough(pointer);
        show(arc ? Content(*arc) : Line{m_ends[0], m_ends[1]});
    } else if (m_ends.size() == 1) {
        const Point end = aim().from(m_ends[0], pointer);
        show(Line{pointer.worksFromCenter() ? m_ends[0] - (end - m_ends[0]) : m_ends[0], end});
    }
}

bool ArcTool::claimsKey(const QKeyEvent& key) const { return !m_ends.empty() && key.key() == Qt::Key_Backspace; }

bool ArcTool::keyPress(const QKeyEvent& key) {
    if (!claimsKey(key))
        return false;
    m_ends.pop_back();
    show(std::nullopt);
    hover(m_pointer);
    return true;
}

std::optional<Arc> ArcTool::arcThrough(const Pointer& pointer) const {
    const Point from = m_ends[0];
    const Point to = m_ends[1];
    if (pointer.isNear(from) || pointer.isNear(to))
        return std::nullopt;
    auto arc = Arc::through(from, aim().point(pointer), to);
    if (arc && pointer.constrains()) {
        // An arc stands above the middle of its chord by half the chord times the tangent of a quarter of its
        // sweep.
        const double eighths = std::clamp(std::round(std::abs(arc->sweep.degrees) / 45), 1.0, 7.0);
        const Angle sweep{std::copysign(45 * eighths, arc->sweep.degrees)};
        const Point top = midpoint(from, to) - perpendicular(to - from) * (std::tan(sweep.radians() / 4) / 2);
        arc = Arc::through(from, top, to);
        if (arc)
            arc->sweep = sweep;
    }
    if (arc)
        arc->closure = model<Arc>().closure;
    return arc;
}

QString ArcTool::hint() const {
    if (m_ends.empty())
        return tr("Drag from one end of the arc to the other, or click each end");
    if (m_ends.size() == 1)
        return tr("Place the other end · Shift keeps to steps of 15° · Alt draws from the middle · Esc cancels");
    return tr("Click a point on the arc · Shift keeps its angle to steps of 45° · Esc cancels");
}

Furniture ArcTool::furniture() const {
    Furniture furniture = DrawingTool::furniture();
    for (const Point end : m_ends)
        furniture.emplace_back(Handle{end});
    return furniture;
}

} // namespace burin
