#pragma once

#include <QTreeView>

namespace burin {

class Editor;

/// The layers, frontmost first. A click makes one current, hides it or locks it; a double click renames it.
class LayerList : public QTreeView {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Visible, Locked, ColumnCount };

    explicit LayerList(Editor& editor);

    void renameCurrent();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent*) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* field, QAbstractItemDelegate::EndEditHint hint) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    class Model;

    void refresh();

    Editor& m_editor;
    Model* m_model;
    std::array<QIcon, 4> m_icons; ///< Hidden, visible, unlocked, locked.
    bool m_refreshing = false;
};

} // namespace burin
