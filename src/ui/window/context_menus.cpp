#include "ui/window/context_menus.h"

#include "editor/selecting/picker.h"
#include "scene/query.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"

#include <QGuiApplication>
#include <QMenuBar>

namespace burin {
namespace {

using Groups = std::initializer_list<std::initializer_list<const char*>>;

void showMenu(QMenuBar& bar, QWidget* owner, QPoint onScreen, Groups groups) {
    QHash<QString, QAction*> named;
    for (const QMenu* source : bar.findChildren<QMenu*>()) {
        for (QAction* action : source->actions())
            named[action->objectName()] = action;
    }
    auto* menu = new QMenu(owner);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& group : groups) {
        if (!menu->isEmpty())
            menu->addSeparator();
        for (const char* name : group) {
            if (QAction* action = named.value(name); action && action->isEnabled())
                menu->addAction(action);
        }
    }
    menu->popup(onScreen);
}

void selectAt(Editor& editor, const Pointer& pointer) {
    const NodeId inner = scene::innermostAt(*editor.scene(), pointer.position, pointer.reach());
    if (inner == 0) {
        editor.select({});
        return;
    }
    // A node within a selected one is left out of what is located.
    const auto places = locate(editor.document(), editor.selection().united({inner}));
    const bool isApart =
        std::ranges::any_of(places, [inner](const Placed& each) { return each.node->id == inner; });
    if (isApart && !editor.selection().contains(inner))
        editor.select({Picker(editor).objectAt(pointer)});
}

} // namespace

void showCanvasMenu(QMenuBar& bar, DrawingView& view, QPoint at) {
    Editor& editor = view.editor();
    Canvas& canvas = view.canvas();
    const Qt::MouseButtons held = QGuiApplication::mouseButtons();
    // A slip of the finger must not cost a drag, or a shape that is half drawn.
    if (held.testAnyFlags(Qt::LeftButton | Qt::MiddleButton) || (editor.hasPreview() && !editor.tool().isTyping()))
        return;
    if (editor.tool().isTyping())
        editor.finish();
    if (held.testFlag(Qt::RightButton)) {
        const Transform toDocument = inverseOf(canvas.fromDocument());
        selectAt(editor, {.position = toDocument(fromQt(QPointF(at))), .pixel = editor.sight().pixel});
    }
    if (editor.selection().isEmpty()) {
        showMenu(bar, &view, canvas.mapToGlobal(at),
                 {{"undo", "redo"}, {"paste", "selectAll"}, {"import", "placeImage"}, {"actualSize", "fitPage"}});
    } else {
        showMenu(bar, &view, canvas.mapToGlobal(at),
                 {{"cut", "copy", "paste", "pasteStyle", "duplicate", "repeat", "delete"},
                  {"group", "ungroup", "clipToShape", "convertToPath", "putOnPath"},
                  {"combineSolids", "makeFlat"},
                  {"toFront", "raise", "lower", "toBack", "moveToLayer"},
                  {"flipHorizontal", "flipVertical"},
                  {"selectSameStyle", "lock"}});
    }
}

void showTabMenu(QMenuBar& bar, QPoint onScreen) {
    showMenu(bar, bar.window(), onScreen,
             {{"save", "saveAs", "export"}, {"copyFilePath"}, {"close", "closeOthers"}});
}

} // namespace burin
