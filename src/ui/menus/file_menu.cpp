#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/inspector/inspector.h"
#include "ui/main_window.h"
#include "ui/menus/menus.h"
#include "ui/window/drawing_tabs.h"
#include "ui/window/examples.h"
#include "ui/window/plain_text.h"
#include "ui/window/preferences_dialog.h"
#include "ui/window/recent_files.h"
#include "ui/window/side_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenuBar>

namespace burin {

void Menus::addFileMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), {Qt::CTRL | Qt::Key_N}, [this] { m_window.newDrawing(); });
    add(menu, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { m_window.chooseAndOpen(); });
    addRecentMenu(menu);
    QMenu* samples = menu->addMenu(tr("E&xamples"));
    for (const Example& example : examples())
        add(samples, "example-" + example.key, example.title(), {},
            [this, example] { m_window.openExample(example); });
    menu->addSeparator();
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
    enableWhen(add(menu, "reload", tr("Re&load"), {}, [this] { m_window.view().reload(); }),
               [this] { return !m_window.view().path().isEmpty(); });
    enableWhen(
        add(menu, "copyFilePath", tr("Cop&y File Path"), {},
            [this] { QApplication::clipboard()->setText(QDir::toNativeSeparators(m_window.view().path())); }),
        [this] { return !m_window.view().path().isEmpty(); });
    menu->addSeparator();
    m_actions.exportImage = add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                                [this] { m_window.view().exporter().chooseAndExport(); });
    m_actions.exportImage->setIconText(tr("Export"));
    add(menu, "exportAgain", tr("Export A&gain"), {Qt::CTRL | Qt::Key_E},
        [this] { m_window.view().exporter().exportAgain(); });
    add(menu, "print", tr("&Print…"), {Qt::CTRL | Qt::Key_P}, [this] { m_window.view().exporter().print(); });
    menu->addSeparator();
    add(menu, "pageSetup", tr("Page Set&up"), {}, [this] {
        DrawingView& view = m_window.view();
        view.finish();
        view.sidePanel().setWanted(true);
        view.findChild<Inspector*>()->showPage();
    });
    add(menu, "preferences", tr("Pre&ferences…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [this] { PreferencesDialog(&m_window).exec(); });
    menu->addSeparator();
    add(menu, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_window.closeDrawing(m_window.view()); });
    enableWhen(add(menu, "closeOthers", tr("Close O&thers"), {}, [this] { m_window.closeOtherDrawings(); }),
               [this] { return m_window.tabs().views().size() > 1; });
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); });
}

void Menus::addRecentMenu(QMenu* file) {
    QMenu* menu = file->addMenu(tr("Open &Recent"));
    QObject::connect(file, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const QString& path : recentFiles()) {
            const QString text = tr("%1 – %2").arg(QFileInfo(path).fileName(), shownFolder(path));
            constexpr int kWidest = 480;
            add(menu, "recent:" + path,
                plainMenuText(menu->fontMetrics().elidedText(text, Qt::ElideRight, kWidest)), {},
                [this, path] { m_window.open(path); });
        }
        menu->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        add(menu, "clearRecent", tr("&Clear Recent Files"), {}, forgetRecentFiles);
    });
}

} // namespace burin
