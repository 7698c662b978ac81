#include "editor/paths/pencil_tool.h"

#include "editor/aiming/aim.h"
#include "geometry/smoothing.h"

namespace burin {
namespace {

// In pixels of the screen.
constexpr double kTolerance = 1.5;
constexpr double kClosingReach = 10;

} // namespace

void PencilTool::press(const Pointer& pointer) {
    finish();
    if (!begin())
        return;
    m_samples = {aim().point(pointer)};
    m_startShift = distance(m_samples[0], pointer.position);
}

void PencilTool::drag(const Pointer& pointer) {
    if (m_samples.empty())
        return;
    const double away = distance(pointer.position, m_samples[0]);
    const double reach = kClosingReach * pointer.pixel;
    m_farthest = std::max(m_farthest, away);
    m_closes = away <= reach && m_farthest > 2 * reach;
    // An end that has snapped must not leave a hook.
    if (m_farthest > 2 * m_startShift)
        m_samples.push_back(pointer.position);
    show(Polygon{m_samples, m_closes});
}

void PencilTool::release(const Pointer& pointer) {
    if (m_samples.empty())
        return;
    drag(pointer);
    const Point end = m_closes ? m_samples[0] : aim().point(pointer);
    const double hook = m_closes ? kClosingReach * pointer.pixel : 2 * distance(end, pointer.position);
    while (m_samples.size() > 1 && distance(m_samples.back(), end) <= hook)
        m_samples.pop_back();
    m_samples.push_back(end);
    Path path = smoothed(m_samples, m_closes, kTolerance * pointer.pixel);
    const bool isStroke = m_farthest > m_startShift + pointer.reach() && !path.isEmpty();
    add(isStroke ? std::optional<Content>(Shared(std::move(path))) : std::nullopt, tr("Draw freehand"));
}

void PencilTool::finish() {
    m_samples.clear();
    m_farthest = 0;
    m_closes = false;
}

QString PencilTool::hint() const {
    if (m_closes)
        return tr("Let go to close the path");
    return tr("Drag to draw · End at the start to close · Zoom in for finer detail");
}

Furniture PencilTool::furniture() const {
    Furniture furniture = DrawingTool::furniture();
    if (!m_samples.empty())
        furniture.emplace_back(Handle{m_samples[0], m_closes});
    return furniture;
}

} // namespace burin
