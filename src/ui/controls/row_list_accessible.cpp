// A RowList as screen readers see it.

#include "ui/controls/row_list.h"

#include <QAccessibleWidget>

namespace burin {

class RowList::AccessibleRow : public QAccessibleInterface {
public:
    AccessibleRow(RowList& list, int row) : m_list(list), m_row(row) {}

    int row() const { return m_row; }

    bool isValid() const override { return m_row < m_list.rowCount(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_list); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    void setText(QAccessible::Text, const QString&) override {}

    QAccessible::Role role() const override {
        return m_list.m_role == QAccessible::Tree ? QAccessible::TreeItem : QAccessible::ListItem;
    }

    QRect rect() const override {
        return m_list.rectOf(m_row).translated(m_list.viewport()->mapToGlobal(QPoint()));
    }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name)
            return spoken().name;
        return kind == QAccessible::Description ? spoken().description : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state = spoken().state;
        state.selectable = true;
        state.focusable = true;
        state.focused = m_list.hasFocus() && m_list.cursorRow() == m_row;
        state.offscreen = !m_list.rectOf(m_row).intersects(m_list.viewport()->rect());
        return state;
    }

private:
    Spoken spoken() const { return isValid() ? m_list.spoken(m_row) : Spoken{}; }

    RowList& m_list;
    int m_row;
};

class RowList::Accessible : public QAccessibleWidget {
    Q_DISABLE_COPY_MOVE(Accessible)
public:
    explicit Accessible(RowList& list) : QAccessibleWidget(&list, list.m_role), m_list(list) {}

    ~Accessible() override {
        for (const QAccessible::Id id : std::as_const(m_rows))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_list.rowCount(); }

    QAccessibleInterface* child(int row) const override {
        if (row < 0 || row >= childCount())
            return nullptr;
        if (!m_rows.contains(row))
            m_rows[row] = QAccessible::registerAccessibleInterface(new AccessibleRow(m_list, row));
        return QAccessible::accessibleInterface(m_rows[row]);
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const QPoint point = m_list.viewport()->mapFromGlobal(QPoint(x, y));
        return m_list.viewport()->rect().contains(point) ? child(m_list.rowAt(point)) : nullptr;
    }

    QAccessibleInterface* focusChild() const override {
        return m_list.hasFocus() ? child(m_list.cursorRow()) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* other) const override {
        const auto* row = dynamic_cast<const AccessibleRow*>(other);
        return row ? row->row() : -1;
    }

private:
    RowList& m_list;
    mutable QHash<int, QAccessible::Id> m_rows; ///< Only those that were asked for. Qt owns them.
};

QAccessibleInterface* RowList::newAccessible(const QString&, QObject* object) {
    auto* list = qobject_cast<RowList*>(object);
    return list ? new Accessible(*list) : nullptr;
}

void RowList::announceCursor() {
    if (!QAccessible::isActive() || !hasFocus())
        return;
    for (const QAccessible::Event type : {QAccessible::Focus, QAccessible::DescriptionChanged}) {
        QAccessibleEvent event(this, type);
        event.setChild(cursorRow());
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace burin
