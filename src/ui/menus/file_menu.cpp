#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"

#include <QApplication>
#include <QMenuBar>

namespace burin {

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), {Qt::CTRL | Qt::Key_N}, [this] { m_window.newDrawing(); });
    add(menu, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { m_window.chooseAndOpen(); });
    const auto importing = [this](std::optional<QString> (*ask)(QWidget*, const QString&)) {
        return [this, ask] {
            m_window.view().finish();
            if (const auto path = ask(&m_window, m_window.view().folder()))
                importFile(editor(), m_window.view().canvas(), *path);
        };
    };
    add(menu, "import", tr("&Import…"), {Qt::CTRL | Qt::ALT | Qt::Key_I}, importing(askWhatToImport));
    add(menu, "placeImage", tr("Place I&mage…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, importing(askWhichImage));
    menu->addSeparator();
    add(menu, "save", tr("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { m_window.view().save(); });
    add(menu, "saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_window.view().saveAs(); });
    menu->addSeparator();
    m_actions.exportImage = add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                                [this] { m_window.view().exporter().chooseAndExport(); });
    m_actions.exportImage->setIconText(tr("Export"));
    add(menu, "exportAgain", tr("Export A&gain"), {Qt::CTRL | Qt::Key_E},
        [this] { m_window.view().exporter().exportAgain(); });
    add(menu, "print", tr("&Print…"), {Qt::CTRL | Qt::Key_P}, [this] { m_window.view().exporter().print(); });
    menu->addSeparator();
    add(menu, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.close(); });
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, &QApplication::closeAllWindows);
}

} // namespace burin
