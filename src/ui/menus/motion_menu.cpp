#include "editor/motion/looping.h"
#include "editor/motion/motion_commands.h"
#include "editor/motion/player.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

namespace burin {

void Menus::addMotionMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Motion"));
    add(menu, "play", tr("&Play or Stop"), {Qt::Key_F5}, [this] {
        m_window.view().finish();
        Player::of(editor()).toggle();
    })->setAutoRepeat(false);
    add(menu, "makeSeamless", tr("Make Loop &Seamless"), {}, [this] { makeLoopSeamless(editor()); });
    menu->addSeparator();

    const auto addForSelection = [=, this](const QString& name, const QString& text,
                                           const std::function<void()>& command) {
        enableWhen(add(menu, name, text, {}, command), [this] { return !editor().selection().isEmpty(); });
    };
    addForSelection("collide", tr("&Bounce off Objects"), [this] { setColliding(editor(), true); });
    addForSelection("removeMotion", tr("&Remove Motion"), [this] { removeMotion(editor()); });
}

} // namespace burin
