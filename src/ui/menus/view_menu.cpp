#include "document/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/conversions.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/settings.h"
#include "ui/theme.h"

#include <QMenuBar>

#include <numbers>

namespace burin {

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    const auto canvas = [this]() -> Canvas& { return m_window.view().canvas(); };
    const auto zoomBy = [canvas](double factor) {
        return [canvas, factor] { canvas().zoomTo(canvas().camera().zoom * factor); };
    };
    m_actions.zooms = {
        add(menu, "zoomIn", tr("Zoom &In"),
            {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            zoomBy(std::numbers::sqrt2)),
        add(menu, "zoomOut", tr("Zoom &Out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus},
            zoomBy(1 / std::numbers::sqrt2)),
        add(menu, "actualSize", tr("&Actual Size"), {Qt::Key_1}, [canvas] { canvas().zoomTo(1); }),
        enableWhen(
            add(menu, "fitSelection", tr("Fit &Selection"), {Qt::Key_3}, [canvas] { canvas().fitSelection(); }),
            [this] { return !editor().selection().isEmpty(); }),
        add(menu, "fitPage", tr("Fit &Page"), {Qt::Key_5}, [canvas] { canvas().fitPage(); }),
    };
    menu->addSeparator();

    addDrawingAids(menu);
    QMenu* methods = menu->addMenu(tr("A&ntialiasing"));
    for (const Choice& choice : choicesOf(Antialiasing{})) {
        const auto method = static_cast<Antialiasing>(m_actions.antialiasing.size());
        QAction* action =
            add(methods, "antialiasing-" + toQt(choice.key), translated(choice.label), {}, [this, method] {
                Document document = editor().document();
                document.antialiasing = method;
                editor().apply(tr("Change antialiasing"), std::move(document));
            });
        m_actions.antialiasing << checkWhen(action,
                                            [this, method] { return editor().document().antialiasing == method; });
    }
    checkWhen(add(menu, "darkTheme", tr("&Dark Theme"), {},
                  [] {
                      setDarkTheme(!theme().isDark());
                      settings().setValue("darkTheme", theme().isDark());
                  }),
              [] { return theme().isDark(); });
}

} // namespace burin
