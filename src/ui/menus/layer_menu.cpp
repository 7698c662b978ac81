#include "editor/commands.h"
#include "editor/layers.h"
#include "editor/layers/layer_commands.h"
#include "editor/layers/merging.h"
#include "ui/drawing_view.h"
#include "ui/history/history_list.h"
#include "ui/layers/layer_tree.h"
#include "ui/layers/layers_panel.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/window/plain_text.h"
#include "ui/window/side_panel.h"

#include <QMenuBar>

namespace burin {
namespace {

/// Lists the layers, frontmost first, until `menu` next opens: the search for commands runs them after it has
/// closed.
void offerLayers(QMenu* menu, Editor& editor) {
    constexpr int kWidestName = 320;
    QAction* before = menu->actions().first();
    for (const NodePtr& layer : editor.document().layers.nodes()) {
        const QString name =
            menu->fontMetrics().elidedText(layerName(*layer).simplified(), Qt::ElideRight, kWidestName);
        auto* action = new QAction(plainMenuText(name), menu);
        action->setObjectName(QString("moveToLayer-%1").arg(layer->id));
        action->setEnabled(isEditable(*layer));
        menu->insertAction(std::exchange(before, action), action);
        QObject::connect(action, &QAction::triggered, &editor,
                         [&editor, id = layer->id] { moveToLayer(editor, id); });
        QObject::connect(menu, &QMenu::aboutToShow, action, [action] { delete action; });
    }
}

/// Whether any of the picked layers has one that is not picked in front of it, or behind it.
bool canStep(const Picking& picking, bool forward) {
    const auto isLeading = [&](const NodePtr& layer) { return picking.layers().contains(layer->id) != forward; };
    return !std::ranges::is_partitioned(picking.editor().document().layers.nodes(), isLeading);
}

} // namespace

void Menus::addLayerMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Layer"));
    const auto panel = [this]() -> LayersPanel& { return m_window.view().layers(); };
    const auto reveal = [this, panel](QWidget& list) {
        m_window.view().sidePanel().setWanted(true);
        panel().showTabOf(list);
        refresh();
    };
    const auto picking = [panel]() -> Picking& { return panel().picking(); };
    const auto hasOthers = [this] { return editor().document().layers.size() > 1; };

    m_actions.addLayer = add(menu, "addLayer", tr("&Add Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                             [=] { addAndPickLayer(picking()); });
    withIcon(m_actions.addLayer, "add");
    add(menu, "duplicateLayer", tr("&Duplicate Layer"), {}, [=] { duplicateLayers(picking()); });
    enableWhen(add(menu, "mergeLayers", tr("Mer&ge Down"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                   [=] { mergeLayers(picking()); }),
               [=, this] { return !layersToMerge(editor().document(), picking().layers()).empty(); });
    enableWhen(add(menu, "removeLayer", tr("Re&move Layer"), {}, [=] { removeLayers(picking()); }), hasOthers);
    add(menu, "renameLayer", tr("Re&name Layer or Object"), {Qt::Key_F2}, [=] {
        reveal(panel().tree());
        panel().tree().rename();
    });
    menu->addSeparator();

    enableWhen(add(menu, "raiseLayer", tr("&Raise Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
                   [=] { stepLayers(picking(), true); }),
               [=] { return canStep(picking(), true); });
    enableWhen(add(menu, "lowerLayer", tr("&Lower Layer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
                   [=] { stepLayers(picking(), false); }),
               [=] { return canStep(picking(), false); });
    checkWhen(add(menu, "hideLayer", tr("&Hide Layer"), {}, [=] { toggleVisible(picking(), picking().layers()); }),
              [=] { return std::ranges::none_of(picking().layerNodes(), &Node::visible); });
    checkWhen(add(menu, "lockLayer", tr("Loc&k Layer"), {}, [=] { toggleLocked(picking(), picking().layers()); }),
              [=] { return std::ranges::all_of(picking().layerNodes(), &Node::locked); });
    menu->addSeparator();

    add(menu, "selectInLayer", tr("&Select All in Layer"), {}, [=] { selectWithinLayers(picking()); });
    const auto hasSelection = [this] { return !editor().selection().isEmpty(); };
    QMenu* targets = menu->addMenu(tr("Move &to Layer"));
    enableWhen(targets->menuAction(), hasSelection)->setObjectName("moveToLayer");
    targets->addSeparator();
    enableWhen(add(targets, "moveToNewLayer", tr("&New Layer"), {}, [this] { moveToLayer(editor(), 0); }),
               hasSelection);
    QObject::connect(targets, &QMenu::aboutToShow, targets, [this, targets] { offerLayers(targets, editor()); });
    enableWhen(add(menu, "moveToLayerAbove", tr("Move to Layer A&bove"), {Qt::SHIFT | Qt::Key_PageUp},
                   [this] { moveToNextLayer(editor(), true); }),
               [=] { return hasSelection() && hasOthers(); });
    enableWhen(add(menu, "moveToLayerBelow", tr("Move to Layer Belo&w"), {Qt::SHIFT | Qt::Key_PageDown},
                   [this] { moveToNextLayer(editor(), false); }),
               [=] { return hasSelection() && hasOthers(); });
    menu->addSeparator();

    const auto goTo = [reveal](QWidget& list) {
        reveal(list);
        list.setFocus(Qt::ShortcutFocusReason);
    };
    add(menu, "showLayers", tr("Go to La&yers"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, [=] { goTo(panel().tree()); });
    add(menu, "showHistory", tr("Go to H&istory"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
        [=] { goTo(panel().history()); });
}

} // namespace burin
