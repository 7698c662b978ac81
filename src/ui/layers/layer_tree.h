#pragma once

#include "ui/layers/tree_view.h"

#include <QPointer>

namespace burin {

class TextField;

/// The tree of layers, worked with the mouse and the keyboard: picking, expanding, hiding, locking, renaming and
/// dragging its rows.
class LayerTree : public TreeView {
    Q_OBJECT
public:
    explicit LayerTree(Picking& picking);
    ~LayerTree() override;

    /// Opens a field on the name of what is picked.
    void rename();

protected:
    bool claims(const QKeyEvent& key) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Press {
        NodeId id = 0;
        QPoint start;
        QPoint latest;
        bool isDrag = false;
    };

    void choose(int row, Qt::KeyboardModifiers modifiers = {});
    void stepSideways(bool inwards);
    void aimDrop();
    void scrollUnderDrag();
    void endPress();
    void placeNameField();

    NodeId m_anchor = 0; ///< Where a range starts.
    std::optional<Press> m_press;
    QTimer m_dragScroll;
    QPointer<TextField> m_nameField;
    NodeId m_renamed = 0;
};

} // namespace burin
