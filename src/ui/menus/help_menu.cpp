#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/window/command_search.h"
#include "ui/window/help.h"

#include <QMenuBar>

namespace burin {

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    m_actions.search = add(menu, "searchCommands", tr("Search &Commands…"), {Qt::CTRL | Qt::Key_K}, [this] {
        searchCommands(*m_window.menuBar(), m_window.view().findChild<QWidget*>("searchCommands"));
    });
    m_actions.search->setIconText(tr("Search commands"));
    add(menu, "manual", tr("&Manual"), {Qt::Key_F1}, [this] { showManual(m_window); });
    add(menu, "shortcuts", tr("&Shortcuts"), {Qt::CTRL | Qt::Key_Slash}, [this] { showShortcuts(m_window); });
    add(menu, "startScreen", tr("S&tart Screen"), {}, [this] { m_window.showStartScreen(); });
    menu->addSeparator();
    add(menu, "about", tr("&About Burin"), {}, [this] { showAbout(m_window); });
}

} // namespace burin
