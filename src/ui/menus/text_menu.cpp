#include "document/wording.h"
#include "editor/commands.h"
#include "editor/typing/text_commands.h"
#include "editor/typing/text_switches.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

namespace burin {

void Menus::addTextMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("Te&xt"));
    const auto readingOf = [this](std::string_view key) {
        return shownAttributes(editor())[findAttribute(key) - attributes().data()];
    };
    // Reading a large selection is slow, so these are brought up to date only while the menu shows.
    const auto enableWith = [=](QAction* action, std::string_view key) {
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [=] { action->setEnabled(readingOf(key).has_value()); });
        QObject::connect(menu, &QMenu::aboutToHide, action, [=] { action->setEnabled(true); });
    };
    for (const TextSwitch& what : textSwitches()) {
        QList<QKeySequence> keys{what.shortcut};
        keys.removeAll(Qt::Key_unknown);
        enableWith(add(menu, "text-" + toQt(what.key), translated(what.label), keys,
                       [this, readingOf, &what] {
                           if (const auto reading = readingOf(what.attributeKey))
                               commitAttribute(editor(), what.attribute(), what.flipping(*reading));
                       }),
                   what.attributeKey);
    }
    menu->addSeparator();
    QMenu* symbols = menu->addMenu(tr("Insert S&ymbol"));
    enableWhen(symbols->menuAction(), [this] { return editor().tool().isTyping(); });
    for (const auto& [title, characters] : {std::pair(tr("&Greek"), "αβγδεζηθκλμνξπρστφχψω"),
                                            {tr("Greek &Capitals"), "ΓΔΘΛΞΠΣΦΨΩ"},
                                            {tr("&Mathematics"), "−×·÷±≈≠≤≥∞√∑∫∂∈→"},
                                            {tr("G&eometry"), "°′″Ø∠⊥∥△≅"}}) {
        QMenu* list = symbols->addMenu(title);
        for (const QChar character : QString(characters)) {
            const auto type = [this, character] {
                editor().tool().keyPress({QEvent::KeyPress, Qt::Key_unknown, {}, character});
            };
            enableWhen(add(list, QString("symbol-%1").arg(character), character, {}, type),
                       [this] { return editor().tool().isTyping(); });
        }
    }
    enableWhen(add(menu, "putOnPath", tr("&Put on Path"), {}, [this] { putOnPath(editor()); }),
               [this] { return canPutOnPath(editor()); });
    enableWith(add(menu, "takeOffPath", tr("&Take off Path"), {}, [this] { takeOffPath(editor()); }),
               "path-offset");
    enableWith(
        add(menu, "convertToOutlines", tr("Convert to &Outlines"), {}, [this] { convertToOutlines(editor()); }),
        "font");
}

} // namespace burin
