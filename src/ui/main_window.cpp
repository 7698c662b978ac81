#include "ui/main_window.h"

#include "base/progress.h"
#include "document/wording.h"
#include "editor/page.h"
#include "exchange/open.h"
#include "storage/files.h"
#include "storage/gpl.h"
#include "ui/canvas/canvas.h"
#include "ui/drawing_view.h"
#include "ui/files/dialogs.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"
#include "ui/icons.h"
#include "ui/menus/menus.h"
#include "ui/palette/palette_files.h"
#include "ui/settings.h"
#include "ui/theme.h"
#include "ui/window/context_menus.h"
#include "ui/window/drawing_tabs.h"
#include "ui/window/dropped_files.h"
#include "ui/window/keyboard_ways.h"
#include "ui/window/preferences.h"
#include "ui/window/recent_files.h"
#include "ui/window/start_screen.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>

namespace burin {
namespace {

constexpr auto kGeometrySetting = "layout/geometry";

QString nameOf(const RecoveryFile& file) {
    return file.origin().name.isEmpty() ? MainWindow::tr("Untitled") : file.origin().name;
}

} // namespace

MainWindow::MainWindow(const QStringList& paths) {
    installTheme();
    new ButtonKeys(this);
    setWindowIcon(icon("burin", Tint::None).pixmap(128));
    // The bar's own menu would be an empty list of toolbars.
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_tabs = new DrawingTabs);
    m_menus = std::make_unique<Menus>(*this);

    const auto refreshMenus = [this] { m_menus->refresh(); };
    connect(&m_tabs->histories(), &QUndoGroup::indexChanged, this, refreshMenus);
    connect(m_tabs, &DrawingTabs::titleChanged, this, refreshMenus);
    connect(m_tabs, &DrawingTabs::titleChanged, this, &MainWindow::refreshTitle);
    connect(m_tabs, &DrawingTabs::currentChanged, this, &MainWindow::refreshTitle);
    connect(m_tabs, &DrawingTabs::currentChanged, this, &MainWindow::dismissStartScreen);
    connect(m_tabs, &DrawingTabs::closeAsked, this, &MainWindow::closeDrawing);
    connect(m_tabs, &DrawingTabs::newAsked, this, &MainWindow::newDrawing);
    connect(m_tabs, &DrawingTabs::menuAsked, this, [this](QPoint at) { showTabMenu(*menuBar(), at); });
    openDrops(*this, [] { return true; }, [this](const QStringList& dropped) { openAll(dropped); });
    openAll(paths);

    constexpr QSize kRoomForFrame(8, 40);
    if (!restoreGeometry(settings().value(kGeometrySetting).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - kRoomForFrame));
}

MainWindow::~MainWindow() {
    m_tabs->histories().disconnect(this);
    m_tabs->disconnect(this);
    delete m_tabs;
}

DrawingView& MainWindow::view() const { return *m_tabs->current(); }

DrawingView& MainWindow::addDrawing(Loaded drawing, const QString& title) {
    auto* added = new DrawingView(std::move(drawing), m_menus->actions());
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(m_tabs->views(),
                                   [&](const DrawingView* other) { return other->name() == name; });
    };
    QString name = title;
    for (int number = 2; isTaken(name); ++number)
        name = tr("%1 %2").arg(title, QString::number(number));
    added->setNameUntilSaved(name);
    added->setIsOpenElsewhere([this, added](const QString& file) { return viewOf(file) && viewOf(file) != added; });

    connect(&added->editor(), &Editor::changed, this, [this, added] {
        if (added == m_tabs->current())
            m_menus->refresh();
    });
    Canvas& canvas = added->canvas();
    canvas.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&canvas, &Canvas::customContextMenuRequested, this,
            [this, added](QPoint at) { showCanvasMenu(*menuBar(), *added, at); });
    openDrops(
        canvas, [added] { return added->isUntouched(); }, [this](const QStringList& paths) { openAll(paths); });
    m_tabs->add(added);
    return *added;
}

DrawingView& MainWindow::addBlankDrawing() {
    Document document = withUnits(newDocument(), {preferences().unit});
    return addDrawing({std::move(document)}, tr("Untitled"));
}

void MainWindow::newDrawing() {
    // Behind the start screen there is usually a blank page already.
    if (m_startScreen && view().isUntouched())
        dismissStartScreen();
    else
        m_tabs->setCurrent(addBlankDrawing());
}

DrawingView* MainWindow::viewOf(const QString& path) const {
    for (DrawingView* each : m_tabs->views()) {
        if (isSameFile(each->path(), path))
            return each;
    }
    return nullptr;
}

void MainWindow::chooseAndOpen() { openAll(askWhatToOpen(this, view().folder())); }

void MainWindow::openAll(const QStringList& paths) {
    if (m_tabs->current())
        view().finish();
    QStringList failures;
    DrawingView* first = nullptr;
    for (const QString& path : paths) {
        DrawingView* opened = isPaletteFile(path) ? nullptr : read(path, failures);
        first = first ? first : opened;
    }
    if (first)
        showOpened(*first);
    else if (!m_tabs->current())
        addBlankDrawing();
    for (const QString& path : paths | std::views::filter(isPaletteFile)) {
        dismissStartScreen();
        loadPalette(view(), path);
    }
    if (!failures.isEmpty())
        view().say(failures.join(u'\n'), Tone::Failure);
}

DrawingView* MainWindow::read(const QString& path, QStringList& failures) {
    const QFileInfo file(path);
    if (DrawingView* already = viewOf(path)) {
        already->offerAnyReload();
        noteRecentFile(already->path());
        return already;
    }
    auto loaded = load(this, path, file.fileName());
    if (!loaded)
        return nullptr;
    if (!*loaded) {
        failures << tr("The file was not opened. %1").arg(translated(loaded->error()));
        if (!file.exists())
            forgetRecentFile(file.absoluteFilePath());
        return nullptr;
    }
    DrawingView& added = addDrawing(std::move(**loaded));
    noteRecentFile(added.path());
    return &added;
}

void MainWindow::offerRecovery() {
    auto files = RecoveryFile::claimAbandoned(recoveryFolder());
    QStringList lines;
    for (const auto& file : files)
        lines << tr("%1, %2").arg(nameOf(*file), QLocale().toString(file->time(), QLocale::ShortFormat));
    const auto wanted = files.empty() ? std::nullopt : askWhetherToRecover(this, lines);
    if (!wanted)
        return;
    QStringList failures;
    for (auto& file : files) {
        if (*wanted)
            recover(std::move(file), failures);
        else
            file->discard();
    }
    if (!failures.isEmpty())
        view().say(failures.join(u'\n'), Tone::Failure);
}

void MainWindow::recover(std::unique_ptr<RecoveryFile> file, QStringList& failures) {
    const RecoveryFile::Origin& origin = file->origin();
    auto loaded = load(this, file->path(), nameOf(*file));
    if (loaded && !*loaded)
        failures << tr("“%1” was not recovered. %2").arg(nameOf(*file), translated(loaded->error()));
    if (!loaded || !*loaded)
        return;
    // It takes the place of its file's own tab, unless either has moved on since.
    DrawingView* const twin = viewOf(origin.path);
    const bool keepsFile = stampOf(origin.path) == origin.stamp && !(twin && twin->isModified());
    Loaded& drawing = **loaded;
    drawing.path = keepsFile ? origin.path : QString();
    drawing.stamp = origin.stamp;
    const QString copyName = tr("%1 (recovered)").arg(QFileInfo(origin.path).completeBaseName());
    DrawingView& added = addDrawing(std::move(drawing), origin.path.isEmpty() ? nameOf(*file) : copyName);
    added.recoverFrom(std::move(file));
    showOpened(added);
    if (twin && keepsFile)
        m_tabs->remove(*twin);
}

void MainWindow::openExample(const Example& example) {
    view().finish();
    if (auto document = example.document())
        showOpened(addDrawing({std::move(*document)}, example.title()));
    else
        view().say(translated(document.error()), Tone::Failure);
}

void MainWindow::showOpened(DrawingView& view) {
    DrawingView& before = this->view();
    m_tabs->setCurrent(view);
    if (&before != &view && before.isUntouched())
        m_tabs->remove(before);
}

bool MainWindow::confirmClose(DrawingView& view) {
    if (isLongWorkUnderWay())
        return false;
    // The user should see what the question is about.
    if (view.isModified())
        m_tabs->setCurrent(view);
    return &view != m_tabs->current() || view.confirmClose();
}

bool MainWindow::closeDrawing(DrawingView& view) {
    if (!confirmClose(view))
        return false;
    view.discardRecovery();
    if (m_tabs->views().size() == 1) {
        if (view.isUntouched())
            return close();
        view.setNameUntilSaved({});
        addBlankDrawing();
    }
    m_tabs->remove(view);
    return true;
}

void MainWindow::closeOtherDrawings() {
    DrawingView& kept = view();
    for (DrawingView* other : m_tabs->views()) {
        if (other != &kept && !closeDrawing(*other))
            return;
    }
    m_tabs->setCurrent(kept);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // The current one first, since what is being typed there may yet modify it.
    QList<DrawingView*> views = m_tabs->views();
    views.move(views.indexOf(&view()), 0);
    event->setAccepted(std::ranges::all_of(views, [this](DrawingView* each) { return confirmClose(*each); }));
    if (!event->isAccepted())
        return;
    for (DrawingView* each : views)
        each->discardRecovery();
    settings().setValue(kGeometrySetting, saveGeometry());
}

void MainWindow::showStartScreen() {
    dismissStartScreen();
    m_startScreen = new StartScreen(view().canvas(), view().editor());
    connect(m_startScreen, &StartScreen::exampleChosen, this, &MainWindow::openExample);
    connect(m_startScreen, &StartScreen::fileChosen, this, &MainWindow::open);
    connect(m_startScreen, &StartScreen::openAsked, this, &MainWindow::chooseAndOpen);
    connect(m_startScreen, &StartScreen::blankChosen, this, &MainWindow::newDrawing);
    connect(m_startScreen, &StartScreen::dismissed, this, [this] { m_startScreen = nullptr; });
}

void MainWindow::dismissStartScreen() {
    if (m_startScreen)
        m_startScreen->dismiss();
}

void MainWindow::refreshTitle() {
    setWindowTitle(tr("%1[*] – Burin").arg(view().name().replace("[*]", "[*][*]")));
    setWindowModified(view().isModified());
}

} // namespace burin
