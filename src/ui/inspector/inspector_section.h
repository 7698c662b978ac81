#pragma once

#include <QAbstractButton>
#include <QFrame>
#include <QLabel>

namespace burin {

/// A title over rows of fields.
class InspectorSection : public QFrame {
    Q_OBJECT
public:
    /// One with a name folds when its heading, "section-" and that name, is clicked.
    explicit InspectorSection(const QString& title, const QString& name = {});

    QLabel& title() const { return *m_title; }
    QLabel& note() const { return *m_note; }

    /// Unfolds or folds one with a name, unless the user has chosen otherwise, in any drawing or earlier run.
    void suggestOpen(bool open);
    /// As if the user had.
    void unfold();

    /// The fields share the row evenly. With no caption they have all of it.
    QWidget* addRow(const QString& caption, const QList<QWidget*>& fields);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refold();

    QLabel* m_title;
    QLabel* m_note;
    QWidget* m_rows;
    QAbstractButton* m_fold = nullptr;
    QString m_setting; ///< Holds a value only while the user's choice is not the suggested one.
    bool m_isSuggestedOpen = true;
};

} // namespace burin
