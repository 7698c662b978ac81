#include "ui/layers/tree_view.h"

#include "document/lineage.h"
#include "editor/layers.h"
#include "ui/icons.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>

namespace burin {
namespace {

constexpr int kRowHeight = 32;

} // namespace

TreeView::TreeView(Picking& picking)
    : RowList(kRowHeight, QAccessible::Tree), m_picking(picking), m_thumbnails(picking.editor()),
      m_seen(editor().committed()),
      m_icons{icon("closed", Tint::Muted),  icon("open", Tint::Muted),     icon("hidden", Tint::Muted),
              icon("visible", Tint::Muted), icon("unlocked", Tint::Muted), icon("locked", Tint::Muted)} {
    connect(&picking, &Picking::changed, this, &TreeView::refresh);
    connect(&m_thumbnails, &Thumbnails::drawn, viewport(), qOverload<>(&QWidget::update));
    rebuild();
}

void TreeView::refresh() {
    const State before = std::exchange(m_seen, editor().committed());
    const bool isEdited = before.document.layers != m_seen.document.layers;
    if (!m_picking.ids().contains(m_cursor))
        m_cursor = 0;
    if (isEdited)
        rebuild();
    const bool isNewLayer = layerIndex(before.document, m_seen.layer) == before.document.layers.size();
    if (isNewLayer || (!isEdited && before.layer != m_seen.layer && m_picking.isOfLayers()))
        scrollTo(m_rows.find({m_seen.layer}));
    else if (!isEdited && before.selection != m_seen.selection)
        followSelection();
    if (isEdited)
        announceCursor();
    viewport()->update();
}

/// A layer that is collapsed stays so, or drawing would soon push the other layers out of sight.
void TreeView::followSelection() {
    const Selection& selection = m_seen.selection;
    const int first = qFloor(rowsAbove({}));
    const int end = std::min(m_rows.size(), qCeil(rowsAbove(QPoint(0, viewport()->height()))));
    for (int row = first; row < end; ++row) {
        if (selection.contains(m_rows[row].id))
            return;
    }
    if (selection.size() == 1 && m_expanded.contains(m_seen.layer))
        reveal(*selection.begin());
    else if (const int row = m_rows.find(selection.size() == 1 ? Selection{m_seen.layer} : selection); row >= 0)
        scrollTo(row);
}

void TreeView::rebuild() {
    const QScopedValueRollback guard(m_isRebuilding, true);
    m_rows = Rows(m_seen.document, m_expanded);
    setRowCount(m_rows.size());
    // Rows that stay together stay put, but one that was moved elsewhere is not followed.
    const int first = m_place.scroll == 0 ? Rows::kNone : m_rows.find({m_place.first});
    const int last = first + m_place.distance;
    const bool isIntact = first != Rows::kNone && last < m_rows.size() && m_rows[last].id == m_place.last;
    const int scroll = isIntact ? first * kRowHeight + m_place.scroll % kRowHeight : m_place.scroll;
    verticalScrollBar()->setValue(scroll);
    if (verticalScrollBar()->value() == scroll)
        rememberPlace();
    emit rebuilt();
}

void TreeView::rememberPlace() {
    const int first = std::min(qFloor(rowsAbove({})), m_rows.size() - 1);
    const int last = std::min(first + viewport()->height() / kRowHeight, m_rows.size() - 1);
    m_place = {verticalScrollBar()->value(), m_rows[first].id, m_rows[last].id, last - first};
}

void TreeView::scrollContentsBy(int, int) {
    if (!m_isRebuilding)
        rememberPlace();
    viewport()->update();
}

void TreeView::setExpanded(NodeId id, bool expanded) {
    if (m_expanded.contains(id) == expanded)
        return;
    m_expanded = m_expanded.toggled(id);
    rememberPlace();
    rebuild();
    rememberPlace();
    announceCursor();
}

int TreeView::reveal(NodeId id) {
    std::vector<NodeId> outer;
    for (const NodePtr& node : lineageOf(m_seen.document, id)) {
        if (node->id != id)
            outer.push_back(node->id);
    }
    if (Selection all = m_expanded.united(Selection(std::move(outer))); all != m_expanded) {
        m_expanded = std::move(all);
        rebuild();
    }
    const int row = m_rows.find({id});
    if (row != Rows::kNone)
        scrollTo(row);
    return row;
}

int TreeView::cursorRow() const {
    int row = m_cursor == 0 ? Rows::kNone : m_rows.find({m_cursor});
    if (row == Rows::kNone)
        row = m_rows.find(m_picking.ids());
    return row == Rows::kNone ? m_rows.find({m_seen.layer}) : row;
}

void TreeView::setCursorOn(NodeId id) {
    m_cursor = id;
    announceCursor();
    viewport()->update();
}

void TreeView::showDrop(const std::optional<Rows::Drop>& drop) {
    m_drop = drop;
    viewport()->update();
}

RowList::Spoken TreeView::spoken(int row) const {
    const Node& node = m_rows.node(row);
    const int depth = m_rows[row].depth;
    QStringList facts{depth == 0 ? tr("Layer") : tr("Level %1").arg(depth + 1),
                      node.visible ? QString() : tr("Hidden"), node.locked ? tr("Locked") : QString(), noteOf(row)};
    facts.removeAll(QString());
    Spoken spoken{m_rows.name(row), facts.join(", ")};
    spoken.state.selected = m_picking.ids().contains(node.id);
    spoken.state.expandable = !node.children().isEmpty();
    spoken.state.expanded = m_rows.isExpanded(row);
    spoken.state.collapsed = spoken.state.expandable && !spoken.state.expanded;
    return spoken;
}

QString TreeView::tipAt(int row, QPoint point) const {
    const Node& node = m_rows.node(row);
    switch (partAt(row, point)) {
    case Part::Eye: return node.visible ? tr("Hide (Ctrl+H)") : tr("Show (Ctrl+H)");
    case Part::Lock: return node.locked ? tr("Unlock (Ctrl+L)") : tr("Lock (Ctrl+L)");
    default: return Qt::convertFromPlainText((m_rows.name(row) + u'\n' + noteOf(row)).trimmed());
    }
}

bool TreeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return RowList::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int row = rowAt(help->pos()); row >= 0)
        QToolTip::showText(help->globalPos(), tipAt(row, help->pos()), viewport(),
                           rectOf(row, partAt(row, help->pos())));
    return true;
}

} // namespace burin
