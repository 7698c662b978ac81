#include "ui/menus/menus.h"

#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/window/plain_text.h"

#include <QMenu>

namespace burin {

Menus::Menus(MainWindow& window) : m_window(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addObjectMenu();
    addPathMenu();
    addTextMenu();
    addMotionMenu();
    addLayerMenu();
    addPaletteMenu();
    addToolsMenu();
    addHelpMenu();
}

void Menus::refresh() const {
    for (const auto& refresher : m_refreshers)
        refresher();
}

Editor& Menus::editor() const { return m_window.view().editor(); }

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& command) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    const QString title = mnemonicStripped(text);
    action->setIconText(title);
    action->setToolTip(keys.isEmpty() ? title
                                      : tr("%1 (%2)").arg(title, keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &m_window, command);
    return action;
}

QAction* Menus::enableWhen(QAction* action, Test test) {
    m_refreshers.emplace_back([action, test = std::move(test)] { action->setEnabled(test()); });
    return action;
}

QAction* Menus::checkWhen(QAction* action, Test test) {
    action->setCheckable(true);
    m_refreshers.emplace_back([action, test = std::move(test)] { action->setChecked(test()); });
    return action;
}

QAction* Menus::withIcon(QAction* action, const QString& name, Tint tint) {
    action->setIcon(icon(name, tint));
    action->setIconVisibleInMenu(false);
    return action;
}

} // namespace burin
