#pragma once

#include "base/color.h"
#include "editor/pointer.h"

#include <QImage>
#include <QWidget>

#include <optional>

namespace burin {

class Canvas;
class Editor;

/// Magnifies the pixels round the pointer, and names the colour that an eyedropper would take there. It follows the
/// pointer by itself while that tool is in hand.
class Loupe : public QWidget {
    Q_OBJECT
public:
    Loupe(Canvas& canvas, const Editor& editor);

    /// That of the drawing which `control` belongs to, or null.
    static Loupe* of(const QWidget& control);

    /// Shows at a point of the screen, and returns the colour there. Off the canvas it hides.
    std::optional<Color> lookAt(QPointF global);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Canvas& m_canvas;
    const Editor& m_editor;
    QImage m_pixels;
    std::optional<Color> m_color;
};

} // namespace burin
