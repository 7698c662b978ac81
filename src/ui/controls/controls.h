#pragma once

// The small parts that panels are put together from.

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace burin {

constexpr int kFieldHeight = 26;
constexpr int kFieldRadius = 6;
constexpr int kPanelMargin = 14;
constexpr int kGap = 6;
constexpr int kCaptionWidth = 62;
constexpr int kRowGap = 4;

/// Gives a control the name that tests find it by, and its tooltip and accessible name.
void describe(QWidget* widget, const QString& name, const QString& label);

/// Hands the keyboard from `widget` back to the canvas of its drawing.
void returnFocus(QWidget* widget);

/// Plain text, styled by its `role` in the theme.
QLabel* newLabel(const QString& text = {}, const char* role = "caption");

/// A flat square that leaves the keyboard with the canvas when it is clicked.
QToolButton* newButton(int side = kFieldHeight, int iconSide = 16);
QToolButton* newButton(QAction* action, int side = kFieldHeight, int iconSide = 16);
/// The button does not own `menu`.
QToolButton* newMenuButton(QMenu* menu, const QString& name, const QString& label, int side = kFieldHeight);

QHBoxLayout* newRow(QWidget* parent = nullptr, QMargins margins = {}, int spacing = kGap);
QVBoxLayout* newColumn(QWidget* parent = nullptr, QMargins margins = {}, int spacing = kGap);

/// The ground and the border of a control that looks like a field.
void paintFieldBox(QPainter& painter, const QWidget& control);

/// What shows through a translucent colour.
QBrush checkerboard(int cell);

/// A panel that opens beside a control. A click elsewhere or Escape closes it, and it then deletes itself.
class Popup : public QFrame {
    Q_OBJECT
public:
    explicit Popup(QWidget* anchor);

    void open();

signals:
    void closed();

protected:
    void hideEvent(QHideEvent* event) override;
};

} // namespace burin
