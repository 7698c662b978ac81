#include "ui/layers/layer_list.h"

#include "document/wording.h"
#include "editor/commands.h"
#include "editor/layers.h"
#include "editor/quantity.h"
#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace burin {
namespace {

constexpr int kRowHeight = 32;
constexpr int kSwitchWidth = 28;

} // namespace

class LayerList::Model : public QAbstractTableModel {
public:
    Model(Editor& editor, QObject* parent) : QAbstractTableModel(parent), m_editor(editor) {}

    const Node& layer(const QModelIndex& index) const { return *m_layers[index.row()]; }

    void refresh() {
        std::vector<NodePtr> layers;
        std::ranges::copy(m_editor.document().layers.nodes(), std::back_inserter(layers));
        std::ranges::reverse(layers);
        if (std::ranges::equal(layers, m_layers, {}, &Node::id, &Node::id)) {
            m_layers = std::move(layers);
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        } else {
            beginResetModel();
            m_layers = std::move(layers);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_layers.size());
    }
    int columnCount(const QModelIndex&) const override { return ColumnCount; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Name);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Node& node = layer(index);
        if (role == Qt::SizeHintRole)
            return QSize(kSwitchWidth, kRowHeight);
        if (index.column() == Name)
            return role == Qt::DisplayRole || role == Qt::EditRole ? layerName(node) : QVariant();
        if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
            return {};
        if (index.column() == Visible)
            return node.visible ? LayerList::tr("Hide layer") : LayerList::tr("Show layer");
        return node.locked ? LayerList::tr("Unlock layer") : LayerList::tr("Lock layer");
    }

    bool setData(const QModelIndex& index, const QVariant& value, int) override {
        m_editor.apply(LayerList::tr("Rename layer"),
                       withLayerName(m_editor.committed(), layer(index).id, value.toString()));
        return true;
    }

private:
    Editor& m_editor;
    std::vector<NodePtr> m_layers;
};

LayerList::LayerList(Editor& editor)
    : m_editor(editor), m_model(new Model(editor, this)),
      m_icons{icon("hidden"), icon("visible", Tint::Muted), icon("unlocked"), icon("locked")} {
    setObjectName("layerList");
    setAccessibleName(tr("Layers"));
    setFocusPolicy(Qt::TabFocus);
    setEditTriggers(NoEditTriggers);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setModel(m_model);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(kSwitchWidth);
    header()->setDefaultSectionSize(kSwitchWidth);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(&editor, &Editor::settled, this, &LayerList::refresh);
    refresh();
}

void LayerList::refresh() {
    const QScopedValueRollback guard(m_refreshing, true);
    m_model->refresh();
    const auto fromBack = static_cast<int>(layerIndex(m_editor.document(), m_editor.committed().layer));
    setCurrentIndex(m_model->index(m_model->rowCount({}) - 1 - fromBack, Name));
}

void LayerList::renameCurrent() { edit(currentIndex()); }

void LayerList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    const Node layer = m_model->layer(index);
    if (index.column() == Name)
        m_editor.setLayer(layer.id);
    else if (index.column() == Visible)
        setLayerVisible(m_editor, layer.id, !layer.visible);
    else
        setLayerLocked(m_editor, layer.id, !layer.locked);
}

void LayerList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (indexAt(event->position().toPoint()).column() == Name)
        renameCurrent();
}

void LayerList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!m_refreshing && current.isValid())
        m_editor.setLayer(m_model->layer(current).id);
}

void LayerList::closeEditor(QWidget* field, QAbstractItemDelegate::EndEditHint) {
    QTreeView::closeEditor(field, QAbstractItemDelegate::NoHint);
    if (hasFocus())
        returnFocus(this);
}

void LayerList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Node& layer = m_model->layer(index);
    const auto cell = [&](Column column) { return visualRect(index.siblingAtColumn(column)); };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (layer.id == m_editor.committed().layer) {
        painter->setPen(hasFocus() ? theme().accent : theme().tint);
        painter->setBrush(theme().tint);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5), kFieldRadius, kFieldRadius);
    }

    QRect room = cell(Name).adjusted(8, 0, -4, 0);
    QStringList notes;
    if (layer.style->blend != BlendMode::Normal)
        notes << translated(choicesOf(BlendMode{})[static_cast<std::size_t>(layer.style->blend)].label);
    if (layer.style->opacity < 1)
        notes << spelled(layer.style->opacity, Measure::Fraction);
    if (!notes.isEmpty()) {
        QRect taken;
        painter->setPen(theme().muted);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, notes.join(u' '), &taken);
        room.setRight(taken.left() - kGap);
    }
    painter->setPen(layer.visible ? theme().text : theme().muted);
    painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                      fontMetrics().elidedText(layerName(layer), Qt::ElideRight, room.width()));

    const auto middle = [&](Column column) { return QRect(cell(column).center() - QPoint(8, 8), QSize(18, 18)); };
    m_icons[layer.visible ? 1 : 0].paint(painter, middle(Visible));
    m_icons[layer.locked ? 3 : 2].paint(painter, middle(Locked), Qt::AlignCenter,
                                        layer.locked ? QIcon::Normal : QIcon::Disabled);
    painter->restore();
}

} // namespace burin
