#include "ui/canvas/canvas.h"

#include "editor/arrow_keys.h"
#include "editor/commands.h"
#include "editor/motion/player.h"
#include "editor/selecting/select_tool.h"
#include "editor/tools.h"
#include "ui/canvas/canvas_painting.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/canvas/guide_popup.h"
#include "ui/conversions.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QPainter>

namespace burin {
namespace {

/// A key's own event may or may not count it among the modifiers.
std::optional<Qt::KeyboardModifiers> modifiersAfter(const QKeyEvent& key) {
    Qt::KeyboardModifier modifier{};
    switch (key.key()) {
    case Qt::Key_Shift: modifier = Qt::ShiftModifier; break;
    case Qt::Key_Control: modifier = Qt::ControlModifier; break;
    case Qt::Key_Meta: // X11's name for the Alt key while Shift is down.
    case Qt::Key_Alt: modifier = Qt::AltModifier; break;
    default: return std::nullopt;
    }
    return key.modifiers().setFlag(modifier, key.type() == QEvent::KeyPress);
}

} // namespace

Canvas::Canvas(Editor& editor) : m_editor(editor) {
    setObjectName("canvas");
    setAccessibleName(tr("Drawing"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 200);

    const auto takeAids = [this] {
        m_editor.aim().setSnapping(DrawingAids::instance().snapping());
        update();
    };
    takeAids();
    connect(&DrawingAids::instance(), &DrawingAids::changed, this, takeAids);
    m_preview.follow(editor.document());
    connect(&m_preview, &PixelPreview::changed, this, [this] {
        update();
        emit m_editor.changed();
    });
    connect(&m_edgeScroll, &QTimer::timeout, this, &Canvas::scrollAfterMouse);
    connect(&editor, &Editor::changed, this, [this] {
        followDocument();
        requestFrame();
        if (!m_isMoving)
            refreshTool();
    });
    connect(&Player::of(editor), &Player::sceneChanged, this, &Canvas::requestFrame);
    connect(&Player::of(editor), &Player::toggled, this, &Canvas::refreshTool);
    connect(&m_viewport, &Viewport::updated, this, [this](const QRect& area) {
        const Transform toWidget =
            Transform::scaling(1 / devicePixelRatio()) * frameToDevice() * m_viewport.pictureToFrame();
        if (area == m_viewport.picture().rect())
            update();
        else if (!area.isEmpty())
            update((toQt(toWidget).mapRect(QRectF(area)) & rect()).toAlignedRect() + (QMargins() + 1));
    });
    connect(&m_viewport, &Viewport::ranOutOfMemory, this, [this] {
        emit m_editor.message(tr("There is not enough memory to draw this view, so the picture is out of date."));
    });
    connect(&m_blink, &QTimer::timeout, this, [this] {
        m_caretLit = !m_caretLit;
        update(m_furnitureArea);
    });
    refreshTool();
}

Transform Canvas::fromDocument() const {
    return Transform::scaling(1 / devicePixelRatio()) * camera().toPixels(devicePixelRatio());
}

void Canvas::followCamera() {
    const Transform toDocument = inverseOf(fromDocument());
    m_editor.setSight({toDocument(Rect::at({}, fromQt(QSizeF(size())))), 1 / camera().zoom});
    requestFrame();
    refreshTool();
    update();
    emit cameraChanged();
}

void Canvas::followDocument() {
    Document setting = m_editor.shown().document;
    setting.layers = {};
    if (setting == m_setting)
        return;
    const bool hasNewPage = std::exchange(m_setting, setting).page.size != setting.page.size;
    m_preview.follow(setting);
    if (hasNewPage)
        m_navigator.refit();
    update();
    emit cameraChanged();
}

void Canvas::requestFrame() {
    if (!isVisible())
        return;
    const Document& document = m_editor.shown().document;
    const scene::ItemPtr scene = Player::of(m_editor).scene();
    if (const auto frame = m_preview.isOn() ? PixelPreview::frameOf(document, scene) : std::nullopt) {
        m_viewport.show(*frame);
        return;
    }
    const double ratio = devicePixelRatio();
    m_viewport.show({scene, camera().toPixels(ratio), QSize(qCeil(width() * ratio), qCeil(height() * ratio)),
                     document.smoothing, document.page.rect(), document.page.color});
}

Transform Canvas::frameToDevice() const {
    return m_viewport.frame().page.isNull() ? camera().toPixels(devicePixelRatio()) : Transform{};
}

double Canvas::picturePixel() const { return m_viewport.frame().page.isNull() ? 1 : 1 / camera().zoom; }

void Canvas::refreshTool() {
    const Tool& tool = m_editor.tool();
    m_furniture = Player::of(m_editor).isPlaying() ? Furniture() : tool.furniture();
    update(m_furnitureArea);
    m_furnitureArea = areaOf(m_furniture, fromDocument(), rect());
    update(m_furnitureArea);
    update(m_signs.area());
    m_signs = {m_editor.aim(), fromDocument(), m_mouse, *this};
    update(m_signs.area());
    if (std::exchange(m_hotGuide, m_hand.guide()) != m_hand.guide())
        update();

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
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_hand.cursor());
    emit toolUsed();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Hide)
        Player::of(m_editor).stop();
    if (event->type() == QEvent::ShortcutOverride && m_hand.claimsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && m_hand.claimsKey(*static_cast<QKeyEvent*>(event))) {
        // Before QWidget takes Tab to move the focus.
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        m_navigator.use(*static_cast<QNativeGestureEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*) {
    // Nothing else tells of a move to a screen with another pixel ratio.
    requestFrame();
    QPainter painter(this);
    paintDrawing(painter, m_viewport, frameToDevice());
    const Snapping& snapping = m_editor.aim().snapping();
    const Document& document = m_editor.shown().document;
    if (snapping.showsGrid)
        paintGrid(painter, document, fromDocument());
    if (snapping.showsGuides)
        paintGuides(painter, document.guides, m_hotGuide, fromDocument());
    painter.save();
    paintFurniture(painter, m_furniture, fromDocument(), m_caretLit && hasFocus());
    painter.restore();
    m_signs.paint(painter);
}

void Canvas::resizeEvent(QResizeEvent*) { m_navigator.refit(); }

Pointer Canvas::pointer(Qt::KeyboardModifiers modifiers) const {
    // An eyedropper takes the pixel that shows.
    const double pixel = m_editor.toolKind().key == "eyedropper" ? picturePixel() : 1 / camera().zoom;
    return {inverseOf(fromDocument())(fromQt(m_mouse)), modifiers, pixel, false, m_editor.document().units};
}

void Canvas::sendMove(Qt::KeyboardModifiers modifiers) {
    m_modifiers = modifiers;
    m_isMoving = true;
    m_hand.move(pointer(modifiers));
    m_isMoving = false;
    refreshTool();
    emit pointerMoved(m_editor.aim().answer().value_or(pointer(modifiers).rounded()));

    // A moment's rest first, so that a drag that only overshoots leaves the view alone.
    constexpr int kRestMilliseconds = 300;
    if (!m_hand.isDown() || m_hand.isDraggingGuide() || QRectF(rect()).contains(m_mouse))
        m_edgeScroll.stop();
    else if (!m_edgeScroll.isActive())
        m_edgeScroll.start(kRestMilliseconds);
}

void Canvas::scrollAfterMouse() {
    constexpr int kFrameMilliseconds = 16;
    m_edgeScroll.setInterval(kFrameMilliseconds);
    if (m_hand.isDown())
        m_navigator.scrollAfter(m_mouse);
    sendMove(m_modifiers);
}

void Canvas::pullGuide(Angle angle, QPointF from) {
    Snapping snapping = DrawingAids::instance().snapping();
    snapping.showsGuides = true;
    DrawingAids::instance().setSnapping(snapping);
    setFocus();
    m_mouse = from;
    m_hand.pullGuide(angle, pointer({}));
}

void Canvas::leaveEvent(QEvent*) {
    m_editor.tool().forgetHover();
    if (!m_hand.isDown() && !m_editor.aim().measures())
        m_editor.aim().forget();
    refreshTool();
}

// QWidget sends double clicks here too.
void Canvas::mousePressEvent(QMouseEvent* event) {
    m_mouse = event->position();
    m_nudges = newMergeToken();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panButton = event->button();
    } else if (Player& player = Player::of(m_editor); player.isPlaying()) {
        // It does no more, since things are not where they were seen.
        player.stop();
    } else if (event->button() == Qt::LeftButton) {
        const bool isSecond = event->type() == QEvent::MouseButtonDblClick;
        if (const auto guide = m_hand.guide(); isSecond && guide)
            openGuidePopup(m_editor, *guide, *this, m_mouse.toPoint());
        else
            m_hand.press(pointer(event->modifiers()), isSecond);
    }
    refreshTool();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = std::exchange(m_mouse, event->position());
    // A dialog that opens in mid-drag takes the release.
    if (!event->buttons().testFlag(m_panButton))
        m_panButton = Qt::NoButton;
    if (!event->buttons().testFlag(Qt::LeftButton))
        m_hand.letGo();
    if (m_panButton != Qt::NoButton)
        m_navigator.pan(fromQt(m_mouse) - fromQt(last));
    else
        sendMove(event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    m_mouse = event->position();
    if (event->button() == m_panButton)
        m_panButton = Qt::NoButton;
    else if (event->button() == Qt::LeftButton)
        m_hand.release(pointer(event->modifiers()));
    refreshTool();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    m_mouse = event->position();
    m_navigator.use(*event);
    sendMove(event->modifiers());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const auto modifiers = modifiersAfter(*event))
        sendMove(*modifiers);
    else if (Player& player = Player::of(m_editor); player.isPlaying() && event->key() == Qt::Key_Escape)
        player.stop();
    else
        event->setAccepted(m_hand.keyPress(*event) || useKey(*event));
    refreshTool();
}

bool Canvas::useKey(const QKeyEvent& key) {
    if (const auto arrow = arrowOf(key)) {
        nudge(m_editor, *arrow * preferences().nudge * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1),
              m_nudges);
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
