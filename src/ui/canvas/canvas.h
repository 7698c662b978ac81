#pragma once

#include "editor/editor.h"
#include "editor/hand.h"
#include "render/viewport.h"
#include "ui/canvas/aid_painting.h"
#include "ui/canvas/navigator.h"
#include "ui/canvas/pixel_preview.h"

#include <QWidget>

namespace burin {

/// Shows the drawing, pans and zooms it, and passes the mouse and the keys to the tool.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(Editor& editor);

    const Viewport& viewport() const { return m_viewport; }
    const Camera& camera() const { return m_navigator.camera(); }
    const Editor& editor() const { return m_editor; }
    Transform fromDocument() const;
    /// The length in the document of one pixel of the picture that shows.
    double picturePixel() const;
    PixelPreview& pixelPreview() { return m_preview; }
    QString hint() const { return m_hand.hint(); }

    void zoomTo(double zoom) { m_navigator.zoomTo(zoom); }
    void fitSelection() { m_navigator.fitSelection(); }
    void fitPage() { m_navigator.fitPage(); }

    /// Begins to drag a new guide from a point beside the canvas, which must be sent the rest of the drag.
    void pullGuide(Angle angle, QPointF from);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void cameraChanged();
    /// After any event that may have changed what the tool does next.
    void toolUsed();
    void pointerMoved(burin::Point position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void followCamera();
    Pointer pointer(Qt::KeyboardModifiers modifiers) const;
    void sendMove(Qt::KeyboardModifiers modifiers);
    bool useKey(const QKeyEvent& key);
    void requestFrame();
    /// From the pixels of the viewport's frame to those of the screen.
    Transform frameToDevice() const;
    void refreshTool();
    void followDocument();
    void scrollAfterMouse();

    Editor& m_editor;
    Hand m_hand{m_editor};
    Viewport m_viewport;
    PixelPreview m_preview;
    Navigator m_navigator{*this, m_editor, [this] { followCamera(); }};

    QPointF m_mouse;
    Qt::MouseButton m_panButton = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_edgeScroll;
    bool m_spaceHeld = false;
    bool m_isMoving = false; ///< The tool is in a move, after which its furniture is taken anyway.
    MergeToken m_nudges = newMergeToken();

    /// What the guides, the grid and the fitted page were last drawn for. It has no layers.
    Document m_setting;
    std::optional<std::size_t> m_hotGuide;
    AimSigns m_signs;
    Furniture m_furniture;
    QRect m_furnitureArea;
    std::optional<Caret> m_caret;
    QTimer m_blink;
    bool m_caretLit = true;
};

} // namespace burin
