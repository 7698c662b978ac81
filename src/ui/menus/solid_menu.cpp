#include "document/wording.h"
#include "editor/solids/solid_edits.h"
#include "ui/conversions.h"
#include "ui/menus/menus.h"

namespace burin {

void Menus::addSolidCommands(QMenu* object) {
    using enum SolidForm;
    QMenu* menu = object->addMenu(tr("So&lid"));
    const auto hasSelection = [this] { return !editor().selection().isEmpty(); };
    enableWhen(
        add(menu, "extrude", tr("&Extrude"), {Qt::SHIFT | Qt::Key_E}, [this] { makeSolids(editor(), Extrusion); }),
        hasSelection);
    enableWhen(
        add(menu, "revolve", tr("&Revolve"), {Qt::SHIFT | Qt::Key_O}, [this] { makeSolids(editor(), Revolution); }),
        hasSelection);
    enableWhen(add(menu, "combineSolids", tr("&Combine Solids into One"), {}, [this] { combineSolids(editor()); }),
               [this] { return editor().selection().size() > 1 && hasSelectedSolid(editor()); });
    enableWhen(add(menu, "makeFlat", tr("Make &Flat"), {}, [this] { makeFlat(editor()); }),
               [this] { return hasSelectedSolid(editor()); });
    menu->addSeparator();
    const auto addInserting = [&](SolidForm form, const QString& text) {
        const QString key = toQt(choiceOf(form).key);
        withIcon(add(menu, "insert-" + key, text, {}, [this, form] { insertSolid(editor(), form); }), key);
    };
    addInserting(Box, tr("Insert &Box"));
    addInserting(Sphere, tr("Insert &Sphere"));
    addInserting(Cylinder, tr("Insert C&ylinder"));
    addInserting(Cone, tr("Insert C&one"));
    addInserting(Torus, tr("Insert &Torus"));
}

} // namespace burin
