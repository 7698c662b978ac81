#include "document/wording.h"
#include "editor/tools.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

#include <map>

namespace burin {
namespace {

struct Member {
    const ToolKind* kind;
    QAction* action;
};

/// Gives the key that these tools share to the one that it takes next: the one after the tool in hand, or else
/// the one that was in hand last.
void passKey(const std::vector<Member>& family, const ToolKind& inHand, std::size_t& last) {
    const auto held = std::ranges::find(family, &inHand, &Member::kind);
    if (held != family.end())
        last = held - family.begin();
    const std::size_t next = held == family.end() ? last : (last + 1) % family.size();
    for (std::size_t i = 0; i < family.size(); ++i)
        family[i].action->setShortcut(i == next ? QKeySequence(family[i].kind->shortcut) : QKeySequence());
}

} // namespace

void Menus::addToolsMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    menu->setObjectName("toolsMenu");
    std::map<Qt::Key, std::vector<Member>> families;
    for (int group = 0; const ToolKind& kind : toolKinds()) {
        if (std::exchange(group, kind.group) != kind.group)
            menu->addSeparator();
        QAction* action = add(menu, "tool-" + toQt(kind.key), translated(kind.label), {kind.shortcut},
                              [this, &kind] { editor().setTool(kind.key); });
        action->setAutoRepeat(false);
        action->setProperty("sharedKey", QKeySequence(kind.shortcut));
        m_actions.tools << checkWhen(withIcon(action, toQt(kind.key), Tint::OnAccent),
                                     [this, &kind] { return &editor().toolKind() == &kind; });
        families[kind.shortcut].push_back({&kind, action});
    }
    for (const auto& [key, family] : families) {
        m_refreshers.emplace_back(
            [this, family, last = std::size_t{}]() mutable { passKey(family, editor().toolKind(), last); });
    }
}

} // namespace burin
