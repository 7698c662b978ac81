#pragma once

#include <QAbstractButton>

class QMenuBar;

namespace burin {

/// Looks like a field, and triggers `search`.
class SearchButton : public QAbstractButton {
public:
    explicit SearchButton(QAction* search);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_keys;
};

/// Opens a popup over `field` that finds any command of `bar` and runs it. Those last run from it come first.
void searchCommands(const QMenuBar& bar, QWidget* field);

} // namespace burin
