#include "document/wording.h"
#include "editor/aiming/guide_edits.h"
#include "editor/page.h"
#include "ui/canvas/drawing_aids.h"
#include "ui/conversions.h"
#include "ui/menus/menus.h"

namespace burin {

void Menus::addDrawingAids(QMenu* menu) {
    DrawingAids& aids = DrawingAids::instance();
    const auto addSwitch = [&](QMenu* to, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                               const std::function<bool()>& isOn, const std::function<void()>& flip) {
        QAction* action = checkWhen(add(to, name, text, keys, flip), isOn);
        QObject::connect(&aids, &DrawingAids::changed, action, [=] { action->setChecked(isOn()); });
        return action;
    };
    const auto changing = [&aids](const std::function<void(Snapping&)>& change) {
        return [&aids, change] {
            Snapping snapping = aids.snapping();
            change(snapping);
            aids.setSnapping(snapping);
        };
    };
    const auto addFlag = [&](const QString& name, const QString& text, const QKeySequence& key,
                             bool Snapping::* flag) {
        return addSwitch(
            menu, name, text, {key}, [&aids, flag] { return aids.snapping().*flag; },
            changing([flag](Snapping& snapping) { snapping.*flag = !(snapping.*flag); }));
    };

    m_actions.snap = addFlag("snap", tr("Sna&p"), Qt::Key_Percent, &Snapping::isOn);
    m_actions.snapKinds = menu->addMenu(tr("Snap &To"));
    const auto kinds = choicesOf(SnapKind{});
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        addSwitch(
            m_actions.snapKinds, "snap-" + toQt(kinds[kind].key), translated(kinds[kind].label), {},
            [&aids, kind] { return !aids.snapping().skipped[kind]; },
            changing([kind](Snapping& snapping) { snapping.skipped.flip(kind); }));
    }
    m_actions.grid = addFlag("grid", tr("&Grid"), Qt::Key_NumberSign, &Snapping::showsGrid);
    addSwitch(
        menu, "rulers", tr("&Rulers"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [&aids] { return aids.showsRulers(); },
        [&aids] { aids.setShowsRulers(!aids.showsRulers()); });
    addFlag("guides", tr("G&uides"), Qt::Key_Bar, &Snapping::showsGuides);
    const auto showGuides = changing([](Snapping& snapping) { snapping.showsGuides = true; });
    enableWhen(add(menu, "addGuides", tr("Add Guides along Selection"), {},
                   [this, showGuides] {
                       showGuides();
                       addGuidesAlongSelection(editor());
                   }),
               [this] { return !editor().selection().isEmpty(); });
    enableWhen(add(menu, "removeGuides", tr("Remove All Guides"), {}, [this] { removeGuides(editor()); }),
               [this] { return !editor().document().guides.empty(); });
    add(menu, "fitPageToDrawing", tr("Resize Page to Drawing or Selection"), {},
        [this] { fitPageToDrawing(editor()); });
    menu->addSeparator();
}

} // namespace burin
