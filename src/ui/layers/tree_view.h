#pragma once

#include "editor/layers/picking.h"
#include "editor/layers/rows.h"
#include "ui/controls/row_list.h"
#include "ui/layers/thumbnails.h"

#include <QIcon>

namespace burin {

/// Shows the committed layers, groups and objects as a tree. What is expanded, and the place that is scrolled to,
/// go by the nodes' ids, so they outlast edits. LayerTree adds the mouse and the keyboard.
class TreeView : public RowList {
    Q_OBJECT
public:
    enum class Part : std::uint8_t { Arrow, Picture, Name, Eye, Lock };

    const Rows& rows() const { return m_rows; }
    const Thumbnails& thumbnails() const { return m_thumbnails; }

    using RowList::rectOf;
    QRect rectOf(int row, Part part) const;
    /// Its blend mode and opacity, where they are not the usual ones.
    QString noteOf(int row) const;

    void setExpanded(NodeId id, bool expanded);
    /// Expands all that the node lies in, and scrolls to it. Returns its row.
    int reveal(NodeId id);

protected:
    explicit TreeView(Picking& picking);

    Picking& picking() const { return m_picking; }
    Editor& editor() const { return m_picking.editor(); }
    Part partAt(int row, QPoint point) const;
    /// Of a row that would start at `x`.
    static int depthAt(int x);

    Spoken spoken(int row) const override;
    /// The last one chosen, or else the first that is picked.
    int cursorRow() const override;
    /// Zero once something else has been picked.
    NodeId lastChosen() const { return m_cursor; }
    void setCursorOn(NodeId id);

    const std::optional<Rows::Drop>& shownDrop() const { return m_drop; }
    void showDrop(const std::optional<Rows::Drop>& drop);

    void paintRows(QPainter& painter, int first, int end) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;

signals:
    void rebuilt();

private:
    /// What was in sight. It is kept while there are too few rows to scroll that far, so that undo returns there.
    struct Place {
        int scroll = 0;
        NodeId first = 0;
        NodeId last = 0;
        int distance = 0; ///< In rows, from the first to the last.
    };

    void refresh();
    void rebuild();
    void rememberPlace();
    void followSelection();
    QString tipAt(int row, QPoint point) const;

    QColor backgroundOf(int row) const;
    void paintPicture(QPainter& painter, int row);
    void paintName(QPainter& painter, int row, bool isShown) const;
    void paintSwitches(QPainter& painter, int row) const;
    void paintDrop(QPainter& painter, const Rows::Drop& drop) const;

    Picking& m_picking;
    Thumbnails m_thumbnails;
    State m_seen;
    Selection m_expanded;
    Rows m_rows;
    Place m_place;
    bool m_isRebuilding = false;
    NodeId m_cursor = 0;
    std::optional<Rows::Drop> m_drop;

    struct {
        QIcon closed, open, hidden, visible, unlocked, locked;
    } m_icons;
};

} // namespace burin
