#include "ui/palette/entry_grid.h"

#include "document/palette_links.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/theme.h"
#include "ui/window/plain_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace burin {

class EntryGrid::Model : public QAbstractListModel {
public:
    explicit Model(EntryGrid& grid) : QAbstractListModel(&grid), m_grid(grid) {}

    const Palette& entries() const { return *m_palette; }

    void setEntries(const Shared<Palette>& palette) {
        const bool keepsSize = palette->size() == m_palette->size();
        if (!keepsSize)
            beginResetModel();
        m_palette = palette;
        if (!keepsSize)
            endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_palette->size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::AccessibleTextRole)
            return labelOf(entries()[index.row()]);
        if (role == Qt::ToolTipRole)
            return plainToolTip((labelOf(entries()[index.row()]) + u'\n' + m_grid.m_hint).trimmed());
        return {};
    }

private:
    const EntryGrid& m_grid;
    Shared<Palette> m_palette;
};

class EntryGrid::Cells : public QStyledItemDelegate {
public:
    explicit Cells(EntryGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_grid.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isCurrent = index.row() == m_grid.current();
        const QRectF cell = option.rect;
        const QRectF face = cell - (QMarginsF() + (isCurrent ? 3.5 : 1.5));
        const double rounding = isCurrent ? 3 : 4.5;
        QColor rim = theme().text;
        rim.setAlpha(45);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_checkerboard);
        painter->drawRoundedRect(face, rounding, rounding);
        painter->setPen(option.state.testFlag(QStyle::State_MouseOver) ? theme().accent : rim);
        painter->setBrush(toQt(m_grid.m_model->entries()[index.row()].color));
        painter->drawRoundedRect(face, rounding, rounding);
        if (isCurrent) {
            painter->setPen(QPen(m_grid.hasFocus() ? theme().text : theme().accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(cell - (QMarginsF() + 1), 5, 5);
        }
    }

private:
    const EntryGrid& m_grid;
    QBrush m_checkerboard = checkerboard(4);
};

EntryGrid::EntryGrid(int cellSide, int mostRows) : m_model(new Model(*this)), m_mostRows(mostRows) {
    setProperty("role", "rows");
    setAccessibleName(tr("Palette"));
    setModel(m_model);
    setItemDelegate(new Cells(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize({cellSide, cellSide});
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
}

void EntryGrid::setEntries(const Shared<Palette>& palette) {
    m_model->setEntries(palette);
    viewport()->update();
}

void EntryGrid::setCurrent(int index) { setCurrentIndex(m_model->index(index)); }

void EntryGrid::currentChanged(const QModelIndex& now, const QModelIndex& before) {
    QListView::currentChanged(now, before);
    emit currentMoved();
}

void EntryGrid::updateGeometries() {
    QListView::updateGeometries();
    if (m_mostRows > 0) {
        const int side = gridSize().height();
        setFixedHeight(side * std::clamp((contentsSize().height() + side / 2) / side, 1, m_mostRows));
    }
}

bool EntryGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        constexpr std::array kOwn{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageUp, Qt::Key_PageDown,
                                  Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space};
        if (std::ranges::count(kOwn, static_cast<QKeyEvent*>(event)->key()) > 0) {
            event->accept();
            return true;
        }
    }
    return QListView::event(event);
}

void EntryGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int step = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    if (current() >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit chosen(current(), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (current() >= 0 && step != 0) {
        // Unlike the list's own, these run on from one row to the next.
        const int next = std::clamp(current() + step, 0, m_model->rowCount({}) - 1);
        if (m_isMovable && event->modifiers().testFlag(Qt::ControlModifier))
            emit moved(current(), next);
        else
            setCurrent(next);
    } else {
        QListView::keyPressEvent(event);
    }
}

int EntryGrid::placeAt(QPoint at) const {
    if (!viewport()->rect().contains(at))
        return -1;
    // Beyond the end of a row, it is the last of that row.
    for (; at.x() >= 0; at.rx() -= gridSize().width() / 2) {
        if (const QModelIndex index = indexAt(at); index.isValid())
            return index.row();
    }
    return m_model->rowCount({}) - 1;
}

void EntryGrid::mousePressEvent(QMouseEvent* event) {
    const bool counts = event->button() == Qt::LeftButton || event->button() == Qt::RightButton;
    m_pressed = counts ? indexAt(event->pos()).row() : -1;
}

void EntryGrid::mouseMoveEvent(QMouseEvent* event) {
    if (m_isMovable && m_pressed >= 0 && event->buttons() == Qt::LeftButton) {
        m_target = placeAt(event->pos());
        viewport()->update();
    }
}

void EntryGrid::mouseReleaseEvent(QMouseEvent* event) {
    const int pressed = std::exchange(m_pressed, -1);
    const int target = std::exchange(m_target, -1);
    viewport()->update();
    // A key may have shortened the palette since the press.
    if (pressed < 0 || std::max(pressed, target) >= m_model->rowCount({}))
        return;
    if (target >= 0 && target != pressed) {
        emit moved(pressed, target);
    } else if (indexAt(event->pos()).row() == pressed) {
        if (m_isMovable)
            setCurrent(pressed);
        if (!m_isMovable || !event->modifiers().testFlag(Qt::ControlModifier))
            emit chosen(pressed,
                        event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void EntryGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (m_isMovable && m_pressed >= 0 && m_pressed == current() && event->button() == Qt::LeftButton &&
        event->modifiers() == Qt::NoModifier)
        emit opened(std::exchange(m_pressed, -1));
}

void EntryGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_target < 0 || m_target == m_pressed)
        return;
    const QRect cell = visualRect(m_model->index(m_target));
    QPainter(viewport())
        .fillRect(m_target > m_pressed ? cell.right() - 1 : cell.left() - 1, cell.top(), 3, cell.height(),
                  theme().accent);
}

} // namespace burin
