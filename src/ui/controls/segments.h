#pragma once

#include <QFrame>
#include <QToolButton>

namespace burin {

/// A row of buttons, of which one or none is marked.
class Segments : public QFrame {
    Q_OBJECT
public:
    Segments();

    /// The button shows the picture, or else the label.
    void add(const QString& name, const QString& label, const QIcon& picture = {});
    /// Minus one marks none.
    void setCurrent(int index);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void chosen(int index);
    /// The pointer has moved onto a button; minus one when it leaves.
    void pointedAt(int index);

private:
    QList<QToolButton*> m_buttons;
    int m_pointedAt = -1;
};

} // namespace burin
