#include "ui/canvas/navigator.h"

#include "editor/editor.h"
#include "ui/conversions.h"
#include "ui/window/preferences.h"

namespace burin {

Navigator::Navigator(const QWidget& canvas, const Editor& editor, std::function<void()> onMoved)
    : m_canvas(canvas), m_editor(editor), m_onMoved(std::move(onMoved)) {}

void Navigator::pan(Vec2 by) { moveTo(m_camera.panned(by)); }

void Navigator::zoomTo(double zoom) { moveTo(m_camera.zoomedTo(zoom, Point{} + size() / 2)); }

void Navigator::fitSelection() {
    if (const Rect bounds = m_editor.selectionBounds(); !bounds.isNull())
        moveTo(Camera::fitting(bounds, size()));
}

void Navigator::fitPage() { moveTo(Camera::fitting(m_editor.shown().document.page.rect(), size()), true); }

void Navigator::refit() {
    if (m_keepsPageFitted)
        fitPage();
    else
        m_onMoved();
}

void Navigator::use(const QWheelEvent& wheel) {
    constexpr double kNotch = 120;
    const bool isShifted = wheel.modifiers().testFlag(Qt::ShiftModifier);
    // Two fingers on a touchpad always pan, since a pinch zooms.
    const bool zoomsBare = wheel.pixelDelta().isNull() && !isShifted && preferences().wheelZooms;
    if (wheel.modifiers().testFlag(Qt::ControlModifier) != zoomsBare) {
        zoomBy(std::exp2(wheel.angleDelta().y() / kNotch / 4), wheel.position());
        return;
    }
    const QPoint by = wheel.pixelDelta().isNull() ? wheel.angleDelta() / 2 : wheel.pixelDelta();
    pan(fromQt(QPointF(isShifted && by.x() == 0 ? by.transposed() : by)) - Point{});
}

void Navigator::use(const QNativeGestureEvent& gesture) {
    if (gesture.gestureType() == Qt::ZoomNativeGesture)
        zoomBy(1 + gesture.value(), gesture.position());
    else if (gesture.gestureType() == Qt::PanNativeGesture)
        pan(fromQt(gesture.delta()) - Point{});
    else if (gesture.gestureType() == Qt::SmartZoomNativeGesture && m_keepsPageFitted)
        zoomBy(3, gesture.position());
    else if (gesture.gestureType() == Qt::SmartZoomNativeGesture)
        fitPage();
}

void Navigator::scrollAfter(QPointF mouse) {
    constexpr double kFastest = 40;
    const auto speed = [=](double at, double side) {
        return std::round(std::clamp((std::clamp(at, 0.0, side) - at) / 2, -kFastest, kFastest));
    };
    pan({speed(mouse.x(), size().x), speed(mouse.y(), size().y)});
}

void Navigator::zoomBy(double factor, QPointF pivot) {
    moveTo(m_camera.zoomedTo(m_camera.zoom * factor, fromQt(pivot)));
}

void Navigator::moveTo(const Camera& camera, bool keepsPageFitted) {
    m_camera = camera;
    m_keepsPageFitted = keepsPageFitted;
    m_onMoved();
}

Vec2 Navigator::size() const { return fromQt(QSizeF(m_canvas.size())); }

} // namespace burin
