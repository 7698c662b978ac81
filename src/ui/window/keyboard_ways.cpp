#include "ui/window/keyboard_ways.h"

#include "ui/controls/drop_list.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPushButton>

namespace burin {

bool focusFirstIn(QWidget& panel) {
    QWidget* const window = panel.window();
    for (QWidget* next = window->nextInFocusChain(); next != window; next = next->nextInFocusChain()) {
        if (panel.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus)) {
            next->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return false;
}

void focusNextPanel(QWidget& view) {
    QWidgetList panels;
    for (const char* name : {"inspector", "layers", "topBar", "toolRail", "swatches", "statusBar"})
        panels << view.findChild<QWidget*>(name);
    const auto held =
        std::ranges::find_if(panels, [&](const QWidget* panel) { return panel->isAncestorOf(view.focusWidget()); });
    if (std::none_of(held == panels.end() ? panels.begin() : held + 1, panels.end(),
                     [](QWidget* panel) { return focusFirstIn(*panel); }))
        view.setFocus();
}

ButtonKeys::ButtonKeys(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

bool ButtonKeys::eventFilter(QObject* watched, QEvent* event) {
    auto* button = event->type() == QEvent::KeyPress ? qobject_cast<QAbstractButton*>(watched) : nullptr;
    if (!button || !button->hasFocus() || qobject_cast<QCheckBox*>(button))
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    // In a dialog, Enter on a mere choice is still the default button's.
    const bool takesEnter = qobject_cast<QPushButton*>(button) || button->window()->windowType() != Qt::Dialog;
    const bool presses = key == Qt::Key_Return || key == Qt::Key_Enter
                             ? takesEnter
                             : key == Qt::Key_Down && dynamic_cast<DropButton*>(button);
    if (presses)
        button->click();
    return presses;
}

} // namespace burin
