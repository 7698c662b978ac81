#include "ui/canvas/canvas.h"

#include "editor/commands.h"
#include "ui/canvas/canvas_painting.h"
#include "ui/conversions.h"

#include <QApplication>
#include <QPainter>

namespace burin {
namespace {

/// A key's own event may or may not count it among the modifiers.
std::optional<Qt::KeyboardModifiers> modifiersAfter(const QKeyEvent& key) {
    if (key.key() != Qt::Key_Shift && key.key() != Qt::Key_Alt && key.key() != Qt::Key_Meta)
        return std::nullopt;
    // With Shift down, X11 calls the Alt key Meta.
    const auto modifier = key.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::AltModifier;
    return key.modifiers().setFlag(modifier, key.type() == QEvent::KeyPress);
}

std::optional<Vec2> arrowOf(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Left: return Vec2{-1, 0};
    case Qt::Key_Right: return Vec2{1, 0};
    case Qt::Key_Up: return Vec2{0, -1};
    case Qt::Key_Down: return Vec2{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

Canvas::Canvas(Editor& editor) : m_editor(editor) {
    setObjectName("canvas");
    setAccessibleName(tr("Drawing"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 200);

    connect(&editor, &Editor::changed, this, [this] {
        requestFrame();
        refreshTool();
    });
    connect(&m_viewport, &Viewport::updated, this, [this](const QRect& area) {
        const Transform toWidget = Transform::scaling(1 / devicePixelRatio()) * m_viewport.pictureToFrame();
        if (area == m_viewport.picture().rect())
            update();
        else if (!area.isEmpty())
            update((toQt(toWidget).mapRect(QRectF(area)) & rect()).toAlignedRect() + (QMargins() + 1));
    });
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_caretLit = !m_caretLit;
        update(m_furnitureArea);
    });
    refreshTool();
}

Transform Canvas::fromDocument() const {
    return Transform::scaling(1 / devicePixelRatio()) * m_camera.toPixels(devicePixelRatio());
}

void Canvas::zoomTo(double zoom) { setCamera(m_camera.zoomedTo(zoom, fromQt(QRectF(rect()).center()))); }

void Canvas::fitSelection() {
    if (const Rect bounds = m_editor.selectionBounds(); !bounds.isNull())
        setCamera(Camera::fitting(bounds, fromQt(QSizeF(size()))));
}

void Canvas::fitPage() {
    setCamera(Camera::fitting(m_editor.document().page.rect(), fromQt(QSizeF(size()))));
    m_keepsPageFitted = true;
}

void Canvas::setCamera(const Camera& camera) {
    m_camera = camera;
    m_keepsPageFitted = false;
    const Transform toDocument = fromDocument().inverse().value_or(Transform{});
    m_editor.setSight({toDocument(Rect::at({}, fromQt(QSizeF(size())))), 1 / camera.zoom});
    requestFrame();
    refreshTool();
    update();
    emit cameraChanged();
}

void Canvas::requestFrame() {
    if (!isVisible())
        return;
    const Document& document = m_editor.shown().document;
    const double ratio = devicePixelRatio();
    m_viewport.show({m_editor.scene(), m_camera.toPixels(ratio),
                     QSize(qCeil(width() * ratio), qCeil(height() * ratio)), document.antialiasing,
                     document.page.rect(), document.page.color});
}

void Canvas::refreshTool() {
    const Tool& tool = m_editor.tool();
    m_furniture = tool.furniture();
    update(m_furnitureArea);
    m_furnitureArea = areaOf(m_furniture, fromDocument(), rect());
    update(m_furnitureArea);

    if (const auto caret = caretOf(m_furniture); caret != std::exchange(m_caret, caret)) {
        m_caretLit = true;
        if (caret && QApplication::cursorFlashTime() > 0)
            m_blink.start(QApplication::cursorFlashTime() / 2);
        else
            m_blink.stop();
    }
    if (tool.isTyping() != testAttribute(Qt::WA_InputMethodEnabled))
        setAttribute(Qt::WA_InputMethodEnabled, tool.isTyping());
    if (tool.isTyping())
        updateMicroFocus();

    if (m_panButton != Qt::NoButton)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : tool.cursor());
    emit toolUsed();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_editor.tool().claimsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && m_editor.tool().claimsKey(*static_cast<QKeyEvent*>(event))) {
        // Before QWidget takes Tab to move the focus.
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            setCamera(m_camera.zoomedTo(m_camera.zoom * (1 + gesture->value()), fromQt(gesture->position())));
        return true;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*) {
    // Nothing else tells of a move to a screen with another pixel ratio.
    requestFrame();
    QPainter painter(this);
    paintDrawing(painter, m_viewport);
    paintFurniture(painter, m_furniture, fromDocument(), m_caretLit && hasFocus());
}

void Canvas::resizeEvent(QResizeEvent*) {
    if (m_keepsPageFitted)
        fitPage();
    else
        setCamera(m_camera);
}

Pointer Canvas::pointer(Qt::KeyboardModifiers modifiers) const {
    return {fromDocument().inverse().value_or(Transform{})(fromQt(m_mouse)), modifiers, 1 / m_camera.zoom};
}

void Canvas::sendMove(Qt::KeyboardModifiers modifiers) {
    if (m_dragging)
        m_editor.tool().drag(pointer(modifiers));
    else
        m_editor.tool().hover(pointer(modifiers));
    refreshTool();
    emit pointerMoved(pointer(modifiers).rounded());
}

// QWidget sends double clicks here too.
void Canvas::mousePressEvent(QMouseEvent* event) {
    m_mouse = event->position();
    m_nudges = newMergeToken();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panButton = event->button();
    } else if (event->button() == Qt::LeftButton) {
        m_dragging = true;
        if (event->type() == QEvent::MouseButtonDblClick)
            m_editor.tool().doubleClick(pointer(event->modifiers()));
        else
            m_editor.tool().press(pointer(event->modifiers()));
    }
    refreshTool();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = std::exchange(m_mouse, event->position());
    if (m_panButton != Qt::NoButton)
        setCamera(m_camera.panned(fromQt(m_mouse) - fromQt(last)));
    else
        sendMove(event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    m_mouse = event->position();
    if (event->button() == m_panButton)
        m_panButton = Qt::NoButton;
    else if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false))
        m_editor.tool().release(pointer(event->modifiers()));
    refreshTool();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    m_mouse = event->position();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setCamera(
            m_camera.zoomedTo(m_camera.zoom * std::exp2(event->angleDelta().y() / kNotch / 4), fromQt(m_mouse)));
    } else {
        QPoint by = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        if (event->modifiers().testFlag(Qt::ShiftModifier) && by.x() == 0)
            by = by.transposed();
        setCamera(m_camera.panned(fromQt(QPointF(by)) - Point{}));
    }
    sendMove(event->modifiers());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const auto modifiers = modifiersAfter(*event))
        sendMove(*modifiers);
    else
        event->setAccepted(m_editor.tool().keyPress(*event) || useKey(*event));
    refreshTool();
}

bool Canvas::useKey(const QKeyEvent& key) {
    if (const auto arrow = arrowOf(key)) {
        nudge(m_editor, *arrow * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1), m_nudges);
    } else if (key.key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (key.key() == Qt::Key_Escape) {
        const bool wasBusy = m_editor.hasPreview() || m_editor.tool().isTyping();
        m_editor.finish();
        if (!wasBusy)
            m_editor.select({});
    } else {
        return false;
    }
    return true;
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (const auto modifiers = modifiersAfter(*event))
        sendMove(*modifiers);
    else if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    refreshTool();
}

void Canvas::focusOutEvent(QFocusEvent*) {
    m_spaceHeld = false;
    refreshTool();
}

void Canvas::inputMethodEvent(QInputMethodEvent* event) {
    m_editor.tool().inputMethod(*event);
    refreshTool();
}

QVariant Canvas::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query == Qt::ImEnabled)
        return m_editor.tool().isTyping();
    if (query == Qt::ImCursorRectangle && m_caret)
        return toQt(fromDocument()(Rect::spanning(m_caret->top, m_caret->bottom)).inflated(0.5));
    const QVariant answer = m_editor.tool().inputMethodQuery(query);
    return answer.isValid() ? answer : QWidget::inputMethodQuery(query);
}

} // namespace burin
