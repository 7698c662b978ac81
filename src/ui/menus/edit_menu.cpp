#include "editor/commands.h"
#include "editor/copying.h"
#include "editor/selecting/select_tool.h"
#include "editor/selecting/selections.h"
#include "editor/styling/vector_tiles.h"
#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/files/clipboard.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

namespace burin {

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    m_actions.undo = add(menu, "undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { editor().undo(); });
    m_actions.redo = add(menu, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                         [this] { editor().redo(); });
    enableWhen(withIcon(m_actions.undo, "undo"),
               [this] { return editor().history().canUndo() || editor().hasPreview(); });
    enableWhen(withIcon(m_actions.redo, "redo"), [this] { return editor().history().canRedo(); });
    m_refreshers.emplace_back([this] {
        const QUndoStack& history = editor().history();
        m_actions.undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
        m_actions.redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
    });
    menu->addSeparator();
    const auto hasSelection = [this] { return !editor().selection().isEmpty(); };
    enableWhen(add(menu, "cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X}, [this] { cutSelection(editor()); }),
               hasSelection);
    enableWhen(add(menu, "copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C}, [this] { copySelection(editor()); }),
               hasSelection);
    add(menu, "paste", tr("&Paste"), {Qt::CTRL | Qt::Key_V}, [this] { paste(editor(), m_window.view().canvas()); });
    add(menu, "pasteStyle", tr("Paste &Style"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [this] {
        if (const auto drawing = copiedDrawing(editor()))
            pasteStyle(editor(), *drawing);
    });
    enableWhen(
        add(menu, "duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, [this] { duplicateSelection(editor()); }),
        hasSelection);
    enableWhen(add(menu, "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                   [this] { deleteSelection(editor()); }),
               hasSelection);
    menu->addSeparator();
    enableWhen(add(menu, "makeTile", tr("&Make Tile from Selection"), {}, [this] { makeTile(editor()); }),
               hasSelection);
    menu->addSeparator();
    add(menu, "selectAll", tr("Select &All"), {Qt::CTRL | Qt::Key_A}, [this] { selectAll(editor()); });
    enableWhen(add(menu, "selectNone", tr("Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [this] {
                       editor().finish();
                       editor().select({});
                   }),
               hasSelection);
    add(menu, "invertSelection", tr("&Invert Selection"), {Qt::Key_Exclam}, [this] { invertSelection(editor()); });
    enableWhen(
        add(menu, "selectBeneath", tr("Select &Beneath"), {Qt::Key_Backslash}, [this] { selectBeneath(editor()); }),
        hasSelection);
    QMenu* same = menu->addMenu(tr("S&elect the Same"));
    const auto addSame = [&](const QString& name, const QString& text, Likeness likeness) {
        enableWhen(add(same, name, text, {}, [this, likeness] { selectSame(editor(), likeness); }), hasSelection);
    };
    addSame("selectSameStyle", tr("Select Same St&yle"), Likeness::Style);
    addSame("selectSameFill", tr("Select Same &Fill"), Likeness::Fill);
    addSame("selectSameStroke", tr("Select Same Stro&ke"), Likeness::Stroke);
}

} // namespace burin
