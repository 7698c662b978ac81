#include "ui/controls/controls.h"

#include "ui/theme.h"

#include <QAction>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>

namespace burin {
namespace {

template <class Layout>
Layout* newLayout(QWidget* parent, QMargins margins, int spacing) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void describe(QWidget* widget, const QString& name, const QString& label) {
    widget->setObjectName(name);
    widget->setToolTip(label);
    widget->setAccessibleName(label);
}

void returnFocus(QWidget* widget) {
    // The outermost, since the viewport of a scroll area has a proxy too.
    QWidget* view = nullptr;
    for (QWidget* outer = widget; outer && !outer->isWindow(); outer = outer->parentWidget())
        view = outer->focusProxy() ? outer : view;
    if (view)
        view->setFocus();
}

QLabel* newLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton* newButton(int side, int iconSide) {
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(side);
    button->setFixedHeight(side);
    button->setIconSize({iconSide, iconSide});
    return button;
}

QToolButton* newButton(QAction* action, int side, int iconSide) {
    QToolButton* button = newButton(side, iconSide);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* newMenuButton(QMenu* menu, const QString& name, const QString& label, int side) {
    QToolButton* button = newButton(side);
    describe(button, name, label);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

QHBoxLayout* newRow(QWidget* parent, QMargins margins, int spacing) {
    return newLayout<QHBoxLayout>(parent, margins, spacing);
}

QVBoxLayout* newColumn(QWidget* parent, QMargins margins, int spacing) {
    return newLayout<QVBoxLayout>(parent, margins, spacing);
}

void paintFieldBox(QPainter& painter, const QWidget& control) {
    const QColor edge = control.underMouse() ? theme().faint : theme().border;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme().field);
    painter.setPen(control.hasFocus() ? theme().accent : edge);
    painter.drawRoundedRect(QRectF(control.rect()).adjusted(0.5, 0.5, -0.5, -0.5), kFieldRadius - 0.5,
                            kFieldRadius - 0.5);
}

QBrush checkerboard(int cell) {
    const QColor grey(0xe9ebef);
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, grey);
    painter.fillRect(cell, cell, cell, cell, grey);
    painter.end();
    return {tile};
}

Popup::Popup(QWidget* anchor) : QFrame(anchor, Qt::Popup) {
    setProperty("role", "popup");
    setAttribute(Qt::WA_DeleteOnClose);
    // Or a click on the anchor, to close it, would open it again.
    setAttribute(Qt::WA_NoMouseReplay);
}

void Popup::open() {
    constexpr int kDistance = 4;
    adjustSize();
    const QRect anchor(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    QRect room = parentWidget()->window()->geometry();
    // Wayland does not tell where on the screen a window is, and keeps popups in sight by itself.
    if (!QGuiApplication::platformName().startsWith("wayland"))
        room &= parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + kDistance + height() <= room.bottom();
    move(std::max(room.left(), std::min(anchor.left(), room.right() - kDistance - width())),
         std::max(room.top(), fitsBelow ? anchor.bottom() + kDistance : anchor.top() - kDistance - height()));
    show();
}

void Popup::hideEvent(QHideEvent* event) {
    QFrame::hideEvent(event);
    emit closed();
}

} // namespace burin
