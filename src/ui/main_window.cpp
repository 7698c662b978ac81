#include "ui/main_window.h"

#include "document/wording.h"
#include "exchange/open.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"
#include "ui/icons.h"
#include "ui/menus/menus.h"
#include "ui/theme.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>

namespace burin {

MainWindow::MainWindow() {
    installTheme();
    setWindowIcon(icon("burin", Tint::None).pixmap(128));
    m_menus = std::make_unique<Menus>(*this);
    showDrawing(newDocument(), {});
    constexpr QSize kRoomForFrame(8, 40);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - kRoomForFrame));
}

MainWindow::~MainWindow() { delete m_view; }

void MainWindow::newDrawing() {
    if (m_view->confirmClose())
        showDrawing(newDocument(), {});
}

void MainWindow::chooseAndOpen() {
    if (const auto path = askWhatToOpen(this, m_view->folder()))
        open(*path);
}

void MainWindow::open(const QString& path) {
    // First, because saving may write the very file that is to be opened.
    if (!m_view->confirmClose())
        return;
    auto result =
        resultOfLong(this, tr("Opening “%1”").arg(QFileInfo(path).fileName()), [&] { return openFile(path); });
    if (!result)
        return;
    Result<Opened>& opened = *result;
    if (!opened) {
        m_view->say(tr("The file was not opened. %1").arg(translated(opened.error())));
        return;
    }
    showDrawing(std::move(opened->document), QFileInfo(path).absoluteFilePath());
    if (!opened->warnings.empty())
        m_view->say(reported(opened->warnings, path).join(u'\n'));
}

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(m_view->confirmClose()); }

void MainWindow::showDrawing(Document document, const QString& path) {
    delete m_view;
    m_view = new DrawingView(std::move(document), path, m_menus->actions());
    setCentralWidget(m_view);
    m_view->show();
    m_view->setFocus();

    const auto refreshMenus = [this] { m_menus->refresh(); };
    connect(&m_view->editor(), &Editor::changed, this, refreshMenus);
    connect(&m_view->editor().history(), &QUndoStack::indexChanged, this, refreshMenus);
    connect(m_view, &DrawingView::titleChanged, this, &MainWindow::refreshTitle);
    refreshMenus();
    refreshTitle();
}

void MainWindow::refreshTitle() {
    setWindowTitle(tr("%1[*] – Burin").arg(m_view->name().replace("[*]", "[*][*]")));
    setWindowModified(m_view->isModified());
}

} // namespace burin
