#include "document/wording.h"
#include "editor/arranging/aligning.h"
#include "editor/arranging/clipping.h"
#include "editor/arranging/grouping.h"
#include "editor/arranging/locking.h"
#include "editor/arranging/stacking.h"
#include "ui/arranging/repeat_panel.h"
#include "ui/arranging/transform_panel.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/settings.h"
#include "ui/window/side_panel.h"

#include <QMenuBar>
#include <QScrollArea>

namespace burin {
namespace {

constexpr auto kScalesStrokes = "preferences/scalesStrokes";

template <class Panel>
void openPanel(const DrawingView& view) {
    if (auto* inspector = view.findChild<QScrollArea*>("inspector")) {
        view.sidePanel().setWanted(true);
        inspector->ensureVisible(0, 0);
        inspector->findChild<Panel*>()->open();
    }
}

} // namespace

void Menus::addObjectMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Object"));
    const auto addFor = [this](std::size_t fewest, QMenu* to, const QString& name, const QString& text,
                               const QList<QKeySequence>& keys, const std::function<void()>& command) {
        return enableWhen(add(to, name, text, keys, command),
                          [this, fewest] { return editor().selection().size() >= fewest; });
    };

    addFor(1, menu, "group", tr("&Group"), {Qt::CTRL | Qt::Key_G}, [this] { groupSelection(editor()); });
    enableWhen(add(menu, "ungroup", tr("&Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                   [this] { ungroupSelection(editor()); }),
               [this] {
                   const Selection& selection = editor().selection();
                   const NodePtr lone =
                       selection.size() == 1 ? find(editor().document(), *selection.begin()) : nullptr;
                   return selection.size() > 1 || (lone && lone->as<Group>());
               });
    addFor(2, menu, "clipToShape", tr("Cl&ip to Shape"), {Qt::CTRL | Qt::Key_7}, [this] { clipToShape(editor()); });
    add(menu, "releaseClip", tr("Release from Clip or &Mask"), {Qt::CTRL | Qt::ALT | Qt::Key_7},
        [this] { releaseClips(editor()); });
    addSolidCommands(menu);
    menu->addSeparator();

    const auto restack = [this](Restacking how) { return [this, how] { restackSelection(editor(), how); }; };
    addFor(1, menu, "toFront", tr("Bring to &Front"), {Qt::Key_Home}, restack(Restacking::ToFront));
    addFor(1, menu, "raise", tr("&Raise"), {Qt::Key_PageUp}, restack(Restacking::Raise));
    addFor(1, menu, "lower", tr("Lo&wer"), {Qt::Key_PageDown}, restack(Restacking::Lower));
    addFor(1, menu, "toBack", tr("Send to &Back"), {Qt::Key_End}, restack(Restacking::ToBack));
    menu->addSeparator();

    QMenu* lining = menu->addMenu(tr("&Align and Distribute"));
    for (const Alignment& alignment : alignments()) {
        QAction* action = addFor(alignment.fewestObjects(), lining, alignment.name, translated(alignment.label), {},
                                 [this, &alignment] { alignSelection(editor(), alignment); });
        action->setIcon(icon(alignment.icon));
    }
    addFor(1, menu, "flipHorizontal", tr("Flip &Horizontally"), {Qt::SHIFT | Qt::Key_H},
           [this] { flipSelection(editor(), Axis::X); });
    addFor(1, menu, "flipVertical", tr("Flip &Vertically"), {Qt::SHIFT | Qt::Key_V},
           [this] { flipSelection(editor(), Axis::Y); });
    addFor(1, menu, "rotateRight", tr("Rotate &90° Clockwise"), {Qt::CTRL | Qt::Key_BracketRight},
           [this] { rotateSelection(editor(), {90}); });
    addFor(1, menu, "rotateLeft", tr("Rotate 9&0° Anticlockwise"), {Qt::CTRL | Qt::Key_BracketLeft},
           [this] { rotateSelection(editor(), {-90}); });
    addFor(1, menu, "transform", tr("&Transform by Numbers"), {Qt::CTRL | Qt::Key_M},
           [this] { openPanel<TransformPanel>(m_window.view()); });
    addFor(1, menu, "repeat", tr("R&epeat in a Row, Grid or Circle"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
           [this] { openPanel<RepeatPanel>(m_window.view()); });
    setScalesStrokes(settings().value(kScalesStrokes).toBool());
    checkWhen(add(menu, "scaleStrokes", tr("Scale Strokes T&oo"), {},
                  [] {
                      setScalesStrokes(!scalesStrokes());
                      settings().setValue(kScalesStrokes, scalesStrokes());
                  }),
              scalesStrokes);
    menu->addSeparator();

    addFor(1, menu, "lock", tr("Loc&k"), {Qt::CTRL | Qt::Key_2}, [this] { lockSelection(editor()); });
    add(menu, "unlockAll", tr("U&nlock All"), {Qt::CTRL | Qt::ALT | Qt::Key_2}, [this] { unlockAll(editor()); });
    addFor(1, menu, "hide", tr("Hi&de"), {Qt::CTRL | Qt::Key_3}, [this] { hideSelection(editor()); });
    add(menu, "showAll", tr("&Show All"), {Qt::CTRL | Qt::ALT | Qt::Key_3}, [this] { showAll(editor()); });
}

} // namespace burin
