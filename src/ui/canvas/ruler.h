#pragma once

#include <QWidget>

namespace burin {

class Canvas;

/// Measures the document in its units along one edge of a canvas, with which it must line up. It marks the pointer
/// and the selection, and guides are dragged out of it.
class Ruler : public QWidget {
    Q_OBJECT
public:
    Ruler(Canvas& canvas, Qt::Orientation orientation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { forward(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { forward(*event); }

private:
    void forward(const QMouseEvent& event);
    /// What lies from `from` to `to` along it, and reaches `depth` from the canvas.
    QRectF strip(double from, double to, double depth) const;

    Canvas& m_canvas;
    Qt::Orientation m_orientation;
    double m_pointer = -1;
};

} // namespace burin
