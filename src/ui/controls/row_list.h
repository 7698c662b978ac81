#pragma once

#include <QAbstractScrollArea>
#include <QAccessible>

namespace burin {

/// A list that paints its own rows, all of one height. It keeps nothing for each, so their number costs nothing.
class RowList : public QAbstractScrollArea {
    Q_OBJECT
public:
    int rowCount() const { return m_count; }
    /// In the viewport.
    QRect rectOf(int row) const;
    /// Scrolls as little as will show it.
    void scrollTo(int row);

protected:
    /// What a screen reader is told of a row.
    struct Spoken {
        QString name;
        QString description;
        QAccessible::State state;
    };

    /// `role` is a list or a tree.
    RowList(int rowHeight, QAccessible::Role role);

    virtual Spoken spoken(int row) const = 0;
    /// The row that the keyboard is on.
    virtual int cursorRow() const = 0;
    /// Tells a screen reader of that row, after it may have changed.
    void announceCursor();

    int rowHeight() const { return m_rowHeight; }
    void setRowCount(int count);
    /// How many rows from the top a point of the viewport is.
    double rowsAbove(QPointF point) const;
    /// Negative where there is none.
    int rowAt(QPoint point) const;
    int hoveredRow() const;

    /// The row that an arrow, page, Home or End key leads to from `row`; negative for any other key.
    int rowAfter(const QKeyEvent& key, int row) const;
    /// Whether the key comes here even where it is a shortcut of the window.
    virtual bool claims(const QKeyEvent& key) const;

    /// For what a row says beside its name.
    QFont noteFont() const;
    /// The rounded background of a row, which is ringed where the keyboard is on it.
    void paintBackground(QPainter& painter, int row, const QColor& color, bool hasCursor) const;
    /// Paints the rows from `first` up to `end`, which are all that show.
    virtual void paintRows(QPainter& painter, int first, int end) = 0;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Escape and Space give the keyboard back to the canvas.
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Accessible;
    class AccessibleRow;

    static QAccessibleInterface* newAccessible(const QString& className, QObject* object);

    int m_rowHeight;
    QAccessible::Role m_role;
    int m_count = 0;
    std::optional<QPoint> m_pointer;
    bool m_showsCursor = false; ///< Only once the keyboard has been used.
};

} // namespace burin
