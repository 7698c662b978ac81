#include "ui/controls/row_list.h"

#include "ui/controls/controls.h"
#include "ui/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace burin {

RowList::RowList(int rowHeight, QAccessible::Role role) : m_rowHeight(rowHeight), m_role(role) {
    QAccessible::installFactory(newAccessible);
    setProperty("role", "rows");
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // It shows nothing while all rows fit, and serves as the margin.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(rowHeight / 2);
    viewport()->setMouseTracking(true);
}

QRect RowList::rectOf(int row) const {
    return {0, row * m_rowHeight - verticalScrollBar()->value(), viewport()->width(), m_rowHeight};
}

void RowList::scrollTo(int row) {
    const int top = row * m_rowHeight;
    const int least = top + m_rowHeight - viewport()->height();
    verticalScrollBar()->setValue(std::min(std::max(verticalScrollBar()->value(), least), top));
}

void RowList::setRowCount(int count) {
    m_count = count;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, count * m_rowHeight - viewport()->height()));
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    viewport()->update();
}

double RowList::rowsAbove(QPointF point) const { return (point.y() + verticalScrollBar()->value()) / m_rowHeight; }

int RowList::rowAt(QPoint point) const {
    const int row = qFloor(rowsAbove(point));
    return row < m_count ? row : -1;
}

int RowList::hoveredRow() const { return m_pointer ? rowAt(*m_pointer) : -1; }

int RowList::rowAfter(const QKeyEvent& key, int row) const {
    const int page = std::max(1, viewport()->height() / m_rowHeight);
    switch (key.key()) {
    case Qt::Key_Up: return std::max(row - 1, 0);
    case Qt::Key_Down: return std::min(row + 1, m_count - 1);
    case Qt::Key_PageUp: return std::max(row - page, 0);
    case Qt::Key_PageDown: return std::min(row + page, m_count - 1);
    case Qt::Key_Home: return 0;
    case Qt::Key_End: return m_count - 1;
    default: return -1;
    }
}

bool RowList::claims(const QKeyEvent& key) const {
    return !(key.modifiers() & ~Qt::KeypadModifier) && rowAfter(key, 0) >= 0;
}

QFont RowList::noteFont() const {
    QFont small = font();
    small.setPixelSize(11);
    return small;
}

void RowList::paintBackground(QPainter& painter, int row, const QColor& color, bool hasCursor) const {
    painter.setPen(hasCursor && m_showsCursor && hasFocus() ? QPen(theme().accent) : QPen(Qt::NoPen));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(rectOf(row)).adjusted(0.5, 0.5, -0.5, -0.5), kFieldRadius, kFieldRadius);
}

bool RowList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() && claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn)
        m_showsCursor = static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason;
    if (event->type() == QEvent::KeyPress && claims(*static_cast<QKeyEvent*>(event)))
        m_showsCursor = true;
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

bool RowList::viewportEvent(QEvent* event) {
    const int before = hoveredRow();
    if (event->type() == QEvent::MouseMove)
        m_pointer = static_cast<QMouseEvent*>(event)->position().toPoint();
    else if (event->type() == QEvent::Leave)
        m_pointer.reset();
    if (hoveredRow() != before)
        viewport()->update();
    return QAbstractScrollArea::viewportEvent(event);
}

void RowList::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRows(painter, qFloor(rowsAbove({})), std::min(m_count, qCeil(rowsAbove(QPoint(0, viewport()->height())))));
}

void RowList::resizeEvent(QResizeEvent*) { setRowCount(m_count); }

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape && event->key() != Qt::Key_Space) {
        event->ignore();
        return;
    }
    returnFocus(this);
    // So that Space pans straight after a click on a row.
    if (QWidget* next = QApplication::focusWidget(); next && next != this && event->key() == Qt::Key_Space)
        QApplication::sendEvent(next, event);
}

} // namespace burin
