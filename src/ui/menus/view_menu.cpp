#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/theme.h"
#include "ui/window/drawing_tabs.h"
#include "ui/window/keyboard_ways.h"
#include "ui/window/preferences.h"
#include "ui/window/side_panel.h"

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
        add(menu, "fitPage", tr("&Fit Page"), {Qt::Key_5}, [canvas] { canvas().fitPage(); }),
    };
    menu->addSeparator();

    addDrawingAids(menu);
    addPixelCommands(menu);
    addWindowCommands(menu);
}

void Menus::addWindowCommands(QMenu* view) {
    view->addSeparator();
    const auto side = [this]() -> SidePanel& { return m_window.view().sidePanel(); };
    checkWhen(add(view, "showSidePanel", tr("Si&de Panel"), {Qt::Key_F9},
                  [this, side] {
                      m_window.view().setFocus();
                      side().setWanted(side().isHidden());
                  }),
              [side] { return !side().isHidden(); });
    add(view, "nextPanel", tr("Go to Next Panel"), {Qt::Key_F6}, [this] { focusNextPanel(m_window.view()); });

    QMenu* themes = view->addMenu(tr("T&heme"));
    const auto addTheme = [this, themes](const QString& name, const QString& text, ThemeChoice choice) {
        QAction* action = add(themes, name, text, {}, [choice] {
            Preferences chosen = preferences();
            chosen.theme = choice;
            setPreferences(chosen);
            followThemeChoice();
        });
        action->setCheckable(true);
        QObject::connect(themes, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(preferences().theme == choice); });
    };
    addTheme("systemTheme", tr("&System Theme"), ThemeChoice::System);
    addTheme("lightTheme", tr("&Light Theme"), ThemeChoice::Light);
    addTheme("darkTheme", tr("&Dark Theme"), ThemeChoice::Dark);

    view->addSeparator();
    const auto hasSeveral = [this] { return m_window.tabs().views().size() > 1; };
    enableWhen(add(view, "nextDrawing", tr("Ne&xt Drawing"), {Qt::CTRL | Qt::Key_Tab},
                   [this] { m_window.tabs().step(1); }),
               hasSeveral);
    enableWhen(add(view, "previousDrawing", tr("Pre&vious Drawing"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                   [this] { m_window.tabs().step(-1); }),
               hasSeveral);
}

} // namespace burin
