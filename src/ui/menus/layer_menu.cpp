#include "editor/commands.h"
#include "editor/layers.h"
#include "ui/drawing_view.h"
#include "ui/layers/layer_list.h"
#include "ui/layers/layers_panel.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QMenuBar>

namespace burin {

void Menus::addLayerMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Layer"));
    const auto count = [this] { return editor().document().layers.size(); };
    const auto index = [this] { return layerIndex(editor().document(), editor().committed().layer); };

    m_actions.addLayer =
        add(menu, "addLayer", tr("&Add Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [this] { addLayer(editor()); });
    withIcon(m_actions.addLayer, "add");
    m_actions.removeLayer = add(menu, "removeLayer", tr("Re&move Layer"), {}, [this] { removeLayer(editor()); });
    enableWhen(withIcon(m_actions.removeLayer, "remove"), [count] { return count() > 1; });
    add(menu, "renameLayer", tr("Re&name Layer"), {Qt::Key_F2},
        [this] { m_window.view().layers().list().renameCurrent(); });
    menu->addSeparator();

    m_actions.raiseLayer = add(menu, "raiseLayer", tr("&Raise Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
                               [this] { raiseLayer(editor()); });
    enableWhen(withIcon(m_actions.raiseLayer, "raise"), [=] { return index() + 1 < count(); });
    m_actions.lowerLayer = add(menu, "lowerLayer", tr("&Lower Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
                               [this] { lowerLayer(editor()); });
    enableWhen(withIcon(m_actions.lowerLayer, "lower"), [index] { return index() > 0; });
    menu->addSeparator();

    checkWhen(add(menu, "hideLayer", tr("&Hidden"), {},
                  [this] { setLayerVisible(editor(), editor().layer().id, !editor().layer().visible); }),
              [this] { return !editor().layer().visible; });
    checkWhen(add(menu, "lockLayer", tr("Loc&ked"), {},
                  [this] { setLayerLocked(editor(), editor().layer().id, !editor().layer().locked); }),
              [this] { return editor().layer().locked; });
}

} // namespace burin
