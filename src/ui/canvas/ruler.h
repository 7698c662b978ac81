#pragma once

#include <QWidget>

namespace burin {

class Canvas;

/// Measures the document in px along one edge of a canvas, with which it must line up.
class Ruler : public QWidget {
public:
    Ruler(const Canvas& canvas, Qt::Orientation orientation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Canvas& m_canvas;
    Qt::Orientation m_orientation;
};

} // namespace burin
