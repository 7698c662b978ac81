#include "document/wording.h"
#include "editor/palette/palette_commands.h"
#include "editor/palette/palette_presets.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/layers/layers_panel.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/palette/palette_files.h"
#include "ui/palette/palette_panel.h"

#include <QMenuBar>

namespace burin {

void Menus::addPaletteMenu() {
    QMenu* menu = m_actions.palette = m_window.menuBar()->addMenu(tr("P&alette"));
    // A command on the current entry shows which that is.
    const auto shown = [this]() -> PalettePanel& {
        showPalette(m_window.view());
        refresh();
        return m_window.view().layers().paletteTab();
    };
    const auto addForEntries = [&](const QString& name, const QString& text, const std::function<void()>& command) {
        return enableWhen(add(menu, name, text, {}, command),
                          [this] { return !editor().document().palette->empty(); });
    };

    m_actions.addEntry =
        withIcon(add(menu, "addEntry", tr("&Add the Current Colour"), {}, [=] { shown().add(); }), "add");
    addForEntries("editEntry", tr("&Edit Entry…"), [=] { shown().editColor(); });
    addForEntries("renameEntry", tr("Re&name Entry…"), [=] { shown().rename(); });
    m_actions.removeEntry =
        withIcon(addForEntries("removeEntry", tr("Re&move Entry"), [=] { shown().remove(); }), "remove");
    addForEntries("selectEntryUsers", tr("Select What &Uses the Entry"),
                  [=, this] { selectUsers(editor(), shown().current()); });
    menu->addSeparator();

    m_actions.collectColors = add(menu, "collectColors", tr("&Collect the Drawing's Colours"), {}, [=, this] {
        shown();
        collectColors(editor());
    });
    m_actions.collectColors->setIconText(tr("Collect colours"));
    m_actions.collectColors->setToolTip(
        tr("Make an entry of each colour in the drawing, and have the drawing follow them"));
    addForEntries("removeUnusedEntries", tr("&Remove Unused Entries"), [this] { removeUnusedEntries(editor()); });
    menu->addSeparator();

    m_actions.palettePresets = menu->addMenu(tr("&Built-in Palettes"));
    for (const PalettePreset& preset : palettePresets()) {
        add(m_actions.palettePresets, "palette-" + toQt(preset.name.key), translated(preset.name.label), {},
            [=, this] {
                shown();
                replacePalette(editor(), preset.palette);
            });
    }
    m_actions.loadPalette =
        add(menu, "loadPalette", tr("&Load Palette…"), {}, [this] { chooseAndLoadPalette(m_window.view()); });
    m_actions.loadPalette->setIconText(tr("Load…"));
    m_actions.loadPalette->setToolTip(tr("Load a GIMP palette (.gpl)"));
    addForEntries("swapColors", tr("S&wap Colours from a File…"), [this] { chooseAndSwapColors(m_window.view()); });
    addForEntries("savePalette", tr("&Save Palette…"), [this] { chooseAndSavePalette(m_window.view()); });
    menu->addSeparator();

    add(menu, "showPalette", tr("&Go to Palette"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
        [=] { shown().takeFocus(); });
}

} // namespace burin
