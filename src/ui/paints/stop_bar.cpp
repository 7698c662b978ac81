#include "ui/paints/stop_bar.h"

#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace burin {
namespace {

constexpr int kInset = 7; ///< Half the width of a stop.

} // namespace

StopBar::StopBar() {
    setFixedHeight(kFieldHeight + 2);
    setFocusPolicy(Qt::StrongFocus);
}

void StopBar::setStops(const Stops& stops, bool mixed) {
    m_stops = stops;
    m_mixed = mixed;
    m_sample.setPaint(Gradient{.stops = stops});
    setCurrent(m_current);
}

void StopBar::setCurrent(std::size_t index) {
    m_current = std::min(index, m_stops.size() - 1);
    update();
    emit currentChanged();
}

void StopBar::addStop() {
    const std::size_t neighbour = m_current + 1 < m_stops.size() || m_current == 0 ? m_current + 1 : m_current - 1;
    const double far = neighbour < m_stops.size() ? m_stops[neighbour].offset : 1;
    m_current = burin::addStop(m_stops, std::midpoint(m_stops[m_current].offset, far));
    emit edited(m_stops, 0);
}

void StopBar::removeStop() {
    if (!canRemoveStop())
        return;
    m_stops.erase(m_stops.begin() + static_cast<std::ptrdiff_t>(m_current));
    setCurrent(m_current);
    emit edited(m_stops, 0);
}

void StopBar::moveStop(double offset, MergeToken token) {
    m_current = burin::moveStop(m_stops, m_current, offset);
    emit edited(m_stops, token);
}

double StopBar::xOf(double offset) const { return kInset + std::round(offset * (width() - 2 * kInset)); }

double StopBar::offsetAt(const QMouseEvent& event) const {
    return draggedOffset((event.position().x() - kInset) / (width() - 2 * kInset),
                         event.modifiers().testFlag(Qt::ShiftModifier));
}

void StopBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const double x = event->position().x();
    const auto away = [&](std::size_t index) { return std::abs(xOf(m_stops[index].offset) - x); };
    std::size_t nearest = m_current;
    for (std::size_t index = 0; index < m_stops.size(); ++index)
        nearest = away(index) < away(nearest) ? index : nearest;
    m_gesture = newMergeToken();
    m_pressX = x;
    const bool adds = !m_mixed && away(nearest) > kInset;
    setCurrent(adds ? burin::addStop(m_stops, offsetAt(*event)) : nearest);
    if (adds || m_mixed)
        emit edited(m_stops, m_gesture);
}

void StopBar::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || (m_pressX && std::abs(event->position().x() - *m_pressX) < 3))
        return;
    m_pressX.reset();
    moveStop(offsetAt(*event), m_gesture);
}

void StopBar::mouseReleaseEvent(QMouseEvent*) { m_gesture = newMergeToken(); }

void StopBar::mouseDoubleClickEvent(QMouseEvent*) { emit colorWanted(); }

std::function<void()> StopBar::commandFor(const QKeyEvent& key) {
    const auto moveBy = [this, step = key.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 0.01](int sign) {
        return [=, this] { moveStop(draggedOffset(m_stops[m_current].offset + sign * step, false), m_gesture); };
    };
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return {};
    switch (key.key()) {
    case Qt::Key_Left: return moveBy(-1);
    case Qt::Key_Right: return moveBy(1);
    case Qt::Key_Up: return [this] { setCurrent(m_current == 0 ? 0 : m_current - 1); };
    case Qt::Key_Down: return [this] { setCurrent(m_current + 1); };
    case Qt::Key_Plus:
    case Qt::Key_Insert: return [this] { addStop(); };
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return [this] { removeStop(); };
    case Qt::Key_Return:
    case Qt::Key_Enter: return [this] { emit colorWanted(); };
    case Qt::Key_Escape: return [this] { returnFocus(this); };
    default: return {};
    }
}

bool StopBar::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        m_gesture = newMergeToken();
    // Or Delete would remove the object.
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void StopBar::keyPressEvent(QKeyEvent* event) {
    const auto command = commandFor(*event);
    if (!command)
        QWidget::keyPressEvent(event);
    else if (!m_mixed || event->key() == Qt::Key_Escape)
        command();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit edited(m_stops, 0);
}

void StopBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(m_mixed ? 0.2 : 1);
    m_sample.draw(painter, rect().adjusted(kInset, 4, -kInset, -4), hasFocus() ? theme().accent : QColor());
    painter.setOpacity(1);
    if (m_mixed) {
        painter.setPen(theme().text);
        painter.drawText(rect(), Qt::AlignCenter, tr("Mixed: click to make them alike"));
        return;
    }
    const auto drawStop = [&](const ColorStop& stop, const QColor& rim, const QColor& ring) {
        const QRectF face(xOf(stop.offset) - kInset + 0.5, 0.5, 2 * kInset - 1, height() - 1);
        painter.setPen(rim);
        painter.setBrush(ring);
        painter.drawRoundedRect(face, 4, 4);
        painter.setPen(Qt::white);
        for (const QBrush& brush : {checkerboard(4), QBrush(toQt(stop.color))}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(face - (QMarginsF() + 2), 2, 2);
        }
    };
    for (const ColorStop& stop : m_stops)
        drawStop(stop, theme().muted, Qt::white);
    drawStop(m_stops[m_current], theme().accent, theme().accent);
}

} // namespace burin
