#include "ui/canvas/view_switches.h"

#include "ui/controls/controls.h"
#include "ui/icons.h"
#include "ui/menus/actions.h"

#include <QCoreApplication>

namespace burin {

QWidget* newViewSwitches(const Actions& actions) {
    auto* switches = new QWidget;
    QHBoxLayout* row = newRow(switches, {10, 0, 0, 0}, 1);
    const auto add = [&](QAction* action) {
        QToolButton* button = newButton(action);
        button->setProperty("role", "switch");
        row->addWidget(button);
    };
    add(actions.snap);
    QToolButton* kinds =
        newMenuButton(actions.snapKinds, "snapKinds", QCoreApplication::translate("TopBar", "What to snap to"));
    kinds->setFixedWidth(18);
    kinds->setIcon(icon("open", Tint::Muted));
    row->addWidget(kinds);
    add(actions.grid);
    add(actions.pixels);
    return switches;
}

} // namespace burin
