#include "ui/history/history_list.h"

#include "editor/history.h"
#include "ui/controls/controls.h"
#include "ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace burin {

HistoryList::HistoryList(Editor& editor) : RowList(kFieldHeight, QAccessible::List), m_editor(editor) {
    setObjectName("historyList");
    setAccessibleName(tr("History"));
    connect(&editor.history(), &QUndoStack::indexChanged, this, &HistoryList::refresh);
    connect(&editor.history(), &QUndoStack::cleanChanged, viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void HistoryList::setSaved(bool isSaved) {
    m_isSaved = isSaved;
    viewport()->update();
}

QString HistoryList::nameOf(int row) const { return row == 0 ? tr("Start") : m_editor.history().text(row - 1); }

QString HistoryList::noteOf(int row) const {
    return m_isSaved && row == m_editor.history().cleanIndex() ? tr("Saved") : QString();
}

RowList::Spoken HistoryList::spoken(int row) const {
    Spoken spoken{nameOf(row), noteOf(row)};
    spoken.state.selected = row == cursorRow();
    return spoken;
}

int HistoryList::cursorRow() const { return m_editor.history().index(); }

void HistoryList::refresh() {
    setRowCount(m_editor.history().count() + 1);
    scrollTo(cursorRow());
    announceCursor();
}

void HistoryList::paintRows(QPainter& painter, int first, int end) {
    constexpr int kInset = 8;
    const int current = cursorRow();
    for (int row = first; row < end; ++row) {
        if (row == current || row == hoveredRow())
            paintBackground(painter, row, row == current ? theme().tint : theme().hover, row == current);
        QRect room = rectOf(row).adjusted(kInset, 0, -kInset, 0);
        const QString note = noteOf(row);
        painter.setFont(noteFont());
        painter.setPen(theme().accent);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, note);
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(note) - kGap);

        QFont face = font();
        face.setItalic(row > current);
        painter.setFont(face);
        painter.setPen(row > current ? theme().muted : theme().text);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(nameOf(row), Qt::ElideRight, room.width()));
    }
}

void HistoryList::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->position().toPoint());
    if (row < 0 || event->button() != Qt::LeftButton)
        return;
    setFocus(Qt::MouseFocusReason);
    goToStep(m_editor, row);
}

void HistoryList::keyPressEvent(QKeyEvent* event) {
    if (const int row = rowAfter(*event, cursorRow()); row >= 0)
        goToStep(m_editor, row);
    else
        RowList::keyPressEvent(event);
}

void HistoryList::showEvent(QShowEvent*) { refresh(); }

} // namespace burin
