#include "editor/drawing/center_arc_tool.h"

#include "editor/aiming/aim.h"
#include "editor/quantity.h"
#include "editor/shaping/sweeps.h"

namespace burin {

void CenterArcTool::press(const Pointer& pointer) {
    if (m_stage != Stage::Center || !begin())
        return;
    m_arc = {aim().point(pointer)};
    m_lastClick = pointer.position;
    step(1);
}

void CenterArcTool::release(const Pointer& pointer) {
    hover(pointer);
    if (m_stage == Stage::Center || m_arc.radii.x == 0 || m_arc.radii.y == 0)
        return;
    if (m_stage != Stage::End) {
        if (pointer.isNear(m_lastClick))
            return;
        m_lastClick = pointer.position;
        step(1);
        hover(pointer);
    } else if (m_arc.sweep != Angle{} && (std::abs(m_arc.sweep.degrees) > 180 || !pointer.isNear(m_lastClick))) {
        add(m_arc, tr("Draw arc"));
    }
}

void CenterArcTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    m_arc.closure = model<Arc>().closure;
    if (m_stage == Stage::Radii) {
        const Vec2 size = aim().corner(m_arc.center, pointer) - m_arc.center;
        m_arc.radii = {std::abs(size.x), std::abs(size.y)};
        show(Arc{m_arc.center, m_arc.radii, {}, {360}});
    } else if (m_stage == Stage::Start) {
        const Point start = aim().from(m_arc.center, pointer);
        if (!m_isElliptical)
            m_arc.radii = Vec2{1, 1} * distance(m_arc.center, start);
        m_arc.start = angleOn(m_arc, start);
        show(Line{m_arc.center, m_arc.pointAt(m_arc.start)});
    } else if (m_stage == Stage::End) {
        sweepTo(aim().from(m_arc.center, pointer), pointer.isExact);
        show(m_arc);
    }
}

void CenterArcTool::sweepTo(Point point, bool isExact) {
    const Angle turn = angleOn(m_arc, point) - m_arc.start;
    const double nearest = m_sweptByHand.degrees + std::remainder((turn - m_sweptByHand).degrees, 360);
    m_arc.sweep = tidied({std::clamp(nearest, -360.0, 360.0)});
    if (!isExact)
        m_sweptByHand = m_arc.sweep;
    else if (m_sweptByHand != Angle{})
        m_arc.sweep = sweepLike(m_sweptByHand, turn);
}

void CenterArcTool::step(int by) {
    m_stage = static_cast<Stage>(static_cast<int>(m_stage) + by);
    m_sweptByHand = {};
    if (m_stage == Stage::Radii && !m_isElliptical)
        step(by);
}

bool CenterArcTool::claimsKey(const QKeyEvent& key) const {
    return m_stage != Stage::Center && key.key() == Qt::Key_Backspace;
}

bool CenterArcTool::keyPress(const QKeyEvent& key) {
    if (!claimsKey(key))
        return false;
    step(-1);
    m_lastClick = m_arc.center;
    show(std::nullopt);
    hover(m_pointer);
    return true;
}

QString CenterArcTool::hint() const {
    switch (m_stage) {
    case Stage::Center: return tr("Click the arc's centre");
    case Stage::Radii: return tr("Place a corner of the ellipse's box · Esc cancels");
    case Stage::Start: return tr("Place the arc's start · Shift keeps to steps of 15° · Esc cancels");
    case Stage::End: break;
    }
    return tr("Go round either way, and click the arc's end · Shift keeps to steps of 15° · Esc cancels");
}

Furniture CenterArcTool::furniture() const {
    if (m_stage == Stage::Center)
        return DrawingTool::furniture();
    Furniture furniture;
    furniture.emplace_back(Handle{.position = m_arc.center, .form = Handle::Form::Target});
    if (m_stage == Stage::Start) {
        furniture.emplace_back(Trace{Path::ellipse(m_arc.center, m_arc.radii)});
    } else if (m_stage == Stage::End) {
        const Point end = m_arc.pointAt(m_arc.start + m_arc.sweep);
        const double sweep = mappedSweep(m_arc.frame(), m_arc.start, m_arc.sweep).degrees;
        furniture.emplace_back(Outline{{m_arc.pointAt(m_arc.start), m_arc.center, end}, false});
        furniture.emplace_back(
            Note{m_arc.center, tr("Sweep %1").arg(spelled(std::round(sweep * 10) / 10, Measure::Angle))});
    }
    return furniture;
}

} // namespace burin
