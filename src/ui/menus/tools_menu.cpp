#include "document/wording.h"
#include "editor/tools.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

namespace burin {

void Menus::addToolsMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    for (const ToolKind& kind : toolKinds()) {
        QAction* action = add(menu, "tool-" + toQt(kind.key), translated(kind.label), {kind.shortcut},
                              [this, &kind] { editor().setTool(kind.key); });
        m_actions.tools << checkWhen(withIcon(action, toQt(kind.key), Tint::OnAccent),
                                     [this, &kind] { return &editor().toolKind() == &kind; });
    }
}

} // namespace burin
