#include "document/wording.h"
#include "editor/paths/path_commands.h"
#include "editor/paths/point_commands.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/paths/point_section.h"
#include "ui/paths/proposal_popup.h"

#include <QMenuBar>

namespace burin {

void Menus::addPathMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Path"));
    const auto addFor = [&](std::size_t fewest, const QString& name, const QString& text,
                            const QList<QKeySequence>& keys, const std::function<void(Editor&)>& command) {
        enableWhen(add(menu, name, text, keys, [this, command] { command(editor()); }),
                   [this, fewest] { return editor().selection().size() >= fewest; });
    };
    const auto combining = [](SetOperation operation) {
        return [operation](Editor& editor) { combineRegions(editor, operation); };
    };
    addFor(1, "convertToPath", tr("Convert to &Path"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, convertToPath);
    addFor(1, "strokeToPath", tr("S&troke to Path"), {Qt::CTRL | Qt::ALT | Qt::Key_C}, strokeToPath);
    menu->addSeparator();
    addFor(1, "union", tr("&Union"), {Qt::CTRL | Qt::ALT | Qt::Key_U}, combining(SetOperation::Union));
    addFor(2, "difference", tr("&Difference"), {Qt::CTRL | Qt::ALT | Qt::Key_S},
           combining(SetOperation::Difference));
    addFor(2, "intersection", tr("&Intersection"), {Qt::CTRL | Qt::ALT | Qt::Key_N},
           combining(SetOperation::Intersection));
    addFor(2, "exclusion", tr("E&xclusion"), {Qt::CTRL | Qt::ALT | Qt::Key_X}, combining(SetOperation::Exclusion));
    menu->addSeparator();
    addFor(1, "offset", tr("&Offset…"), {Qt::CTRL | Qt::ALT | Qt::Key_O},
           [this](Editor& editor) { openOffset(editor, m_window.view().canvas()); });
    addFor(1, "simplify", tr("&Simplify…"), {Qt::CTRL | Qt::ALT | Qt::Key_M},
           [this](Editor& editor) { openSimplify(editor, m_window.view().canvas()); });
    menu->addSeparator();
    addFor(1, "combine", tr("&Combine"), {Qt::CTRL | Qt::Key_J}, combineSubpaths);
    addFor(1, "breakApart", tr("&Break Apart"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, breakApart);
    addFor(1, "reversePath", tr("&Reverse"), {}, reversePaths);
    menu->addSeparator();
    QMenu* points = menu->addMenu(tr("Poi&nts"));
    points->menuAction()->setObjectName("points");
    for (const PointCommand& command : pointCommands()) {
        enableWhen(add(points, toQt(command.key), translated(command.label), keysOf(command),
                       [this, &command] { command.run(editor()); }),
                   [this, &command] { return command.isEnabled(editor()); });
    }
}

} // namespace burin
