#pragma once

#include "base/shared.h"
#include "document/palette.h"

#include <QListView>

namespace burin {

/// A palette's entries, in rows that wrap and scroll. It edits nothing itself.
class EntryGrid : public QListView {
    Q_OBJECT
public:
    /// With `mostRows`, it is as tall as its entries need, up to that many rows.
    explicit EntryGrid(int cellSide, int mostRows = 0);

    void setEntries(const Shared<Palette>& palette);
    /// The entry with a ring round it, or -1.
    int current() const { return currentIndex().row(); }
    void setCurrent(int index);
    /// Follows the name in each entry's tooltip.
    void setHint(const QString& hint) { m_hint = hint; }
    void setMovable(bool isMovable) { m_isMovable = isMovable; }

signals:
    /// By a click, Enter or Space. With Shift or the right button it is for the stroke.
    void chosen(int index, bool isForStroke);
    /// By a double click, whose first click has chosen it.
    void opened(int index);
    void moved(int from, int to);
    void currentMoved();

protected:
    bool event(QEvent* event) override;
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void updateGeometries() override;

private:
    class Model;
    class Cells;

    /// Where an entry that is dropped at `at` goes, or -1 outside the grid.
    int placeAt(QPoint at) const;

    Model* m_model;
    QString m_hint;
    int m_mostRows;
    bool m_isMovable = false;
    int m_pressed = -1;
    int m_target = -1; ///< Of the drag under way.
};

} // namespace burin
