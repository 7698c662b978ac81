#pragma once

#include "editor/camera.h"

#include <QNativeGestureEvent>
#include <QWheelEvent>
#include <QWidget>

#include <functional>

namespace burin {

class Editor;

/// Moves a canvas's camera: by commands, the wheel, a touchpad, or a drag that leaves the canvas.
class Navigator {
public:
    Navigator(const QWidget& canvas, const Editor& editor, std::function<void()> onMoved);

    const Camera& camera() const { return m_camera; }

    void pan(Vec2 by);
    void zoomTo(double zoom);
    void fitSelection();
    /// The page stays fitted as it or the canvas changes size, until the user pans or zooms.
    void fitPage();
    /// After either has changed size.
    void refit();

    void use(const QWheelEvent& wheel);
    void use(const QNativeGestureEvent& gesture);
    /// One frame's way towards a mouse that is outside the canvas.
    void scrollAfter(QPointF mouse);

private:
    void zoomBy(double factor, QPointF pivot);
    void moveTo(const Camera& camera, bool keepsPageFitted = false);
    Vec2 size() const;

    const QWidget& m_canvas;
    const Editor& m_editor;
    std::function<void()> m_onMoved;
    Camera m_camera;
    bool m_keepsPageFitted = true;
};

} // namespace burin
