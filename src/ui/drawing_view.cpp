#include "ui/drawing_view.h"

#include "document/wording.h"
#include "editor/commands.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "ui/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/loupe.h"
#include "ui/canvas/pixel_inspector.h"
#include "ui/canvas/ruler.h"
#include "ui/controls/controls.h"
#include "ui/files/dialogs.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/files/long_work.h"
#include "ui/history/history_list.h"
#include "ui/inspector/inspector.h"
#include "ui/layers/layers_panel.h"
#include "ui/tool_rail.h"
#include "ui/window/banner.h"
#include "ui/window/recent_files.h"
#include "ui/window/side_panel.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace burin {
namespace {

QLayout* withRulers(Canvas* canvas, QWidget* below) {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->addWidget(new Ruler(*canvas, Qt::Horizontal), 0, 1);
    grid->addWidget(new Ruler(*canvas, Qt::Vertical), 1, 0);
    grid->addWidget(canvas, 1, 1);
    grid->addWidget(below, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    return grid;
}

} // namespace

DrawingView::DrawingView(Loaded drawing, const Actions& actions)
    : m_actions(actions), m_editor(std::move(drawing.document), std::move(drawing.scene)), m_origin(drawing.path),
      m_recovery(m_editor, [this] { return RecoveryFile::Origin{name(), path(), m_file.stamp()}; }),
      m_exporter(std::make_unique<Exporter>(*this)), m_canvas(new Canvas(m_editor)),
      m_banner(new Banner(m_canvas)) {
    m_file.watch(drawing.path, drawing.stamp);
    m_canvas->setParent(this);
    // A click on anything that takes no typing gives the keys to the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_canvas);
    takeDrops(m_editor, *m_canvas);
    connect(&m_editor, &Editor::message, this, [this](const QString& text) { say(text); });
    connect(&m_editor.history(), &QUndoStack::indexChanged, m_banner, &QWidget::hide);
    connect(&m_editor.history(), &QUndoStack::cleanChanged, this, &DrawingView::titleChanged);
    connect(&m_file, &FileWatch::changed, this, &DrawingView::offerAnyReload);
    connect(&m_file, &FileWatch::removed, this, [this] {
        m_editor.history().resetClean();
        say(tr("“%1” has been moved or deleted. Save the drawing to keep it.").arg(name()));
    });
    connect(&m_recovery, &RecoveryKeeper::failed, this, [this](const Error& error) {
        say(tr("Unsaved work cannot be kept for recovery, so save often: %1").arg(translated(error)),
            Tone::Failure);
    });
    if (!drawing.warnings.isEmpty())
        say(drawing.warnings.join(u'\n'));
}

void DrawingView::prepareToShow() {
    if (!m_side)
        addPanels();
    m_side->restore();
}

void DrawingView::addPanels() {
    const Actions& actions = m_actions;
    new Loupe(*m_canvas, m_editor);
    new PixelInspector(*m_canvas);
    auto* topBar = new TopBar(m_editor, actions);
    auto* inspector = new Inspector(m_editor);
    m_layers = new LayersPanel(m_editor, actions);
    m_side = new SidePanel(this, inspector, m_layers);

    QVBoxLayout* column = newColumn(this, {}, 0);
    QHBoxLayout* middle = newRow(nullptr, {}, 0);
    column->addWidget(topBar);
    column->addLayout(middle, 1);
    middle->addWidget(newToolRail(actions));
    middle->addLayout(withRulers(m_canvas, newSwatchStrip(m_editor)), 1);
    middle->addWidget(m_side);
    column->addWidget(newStatusBar(m_editor, *m_canvas, actions));

    const auto refreshFields = [=, this] {
        const Readings readings = shownAttributes(m_editor);
        topBar->refresh(readings);
        inspector->refresh(readings);
    };
    connect(&m_editor, &Editor::settled, this, refreshFields);
    const auto markSaved = [this] { m_layers->history().setSaved(isDrawingFile(path())); };
    connect(this, &DrawingView::titleChanged, m_layers, markSaved);
    markSaved();
    refreshFields();
}

DrawingView::~DrawingView() {
    // The widgets refer to the editor, so they go first, and hear no more from it.
    m_editor.disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QString DrawingView::name() const { return path().isEmpty() ? m_nameUntilSaved : QFileInfo(path()).fileName(); }

void DrawingView::offerAnyReload() {
    if (m_file.hasChanged())
        m_banner->offer(tr("Another program has changed “%1”.").arg(name()), tr("Reload"), [this] { reload(); });
}

void DrawingView::reload() {
    finish();
    if (isModified() && !askWhetherToReload(this, name()))
        return;
    auto loaded = load(this, path(), name());
    if (!loaded)
        return;
    if (!*loaded) {
        m_editor.history().resetClean(); // This may be the only good copy.
        say(tr("The file was not reloaded. %1").arg(translated(loaded->error())), Tone::Failure);
        return;
    }
    Loaded& drawing = **loaded;
    m_editor.adopt(drawing.document, std::move(drawing.scene));
    m_editor.apply(tr("Reload"), opened(std::move(drawing.document)));
    matchFile(drawing.path, drawing.stamp);
    if (!drawing.warnings.isEmpty())
        say(drawing.warnings.join(u'\n'));
}

void DrawingView::matchFile(const QString& path, FileStamp stamp) {
    m_file.watch(path, stamp);
    m_editor.history().setClean();
    m_recovery.discard();
    m_banner->hide();
    emit titleChanged();
}

void DrawingView::recoverFrom(std::unique_ptr<RecoveryFile> file) {
    m_editor.history().resetClean();
    m_recovery.resume(std::move(file));
    say(tr("This drawing was recovered. Save it to keep it."));
}

bool DrawingView::isUntouched() const {
    return path().isEmpty() && !isModified() && m_editor.history().count() == 0 &&
           m_editor.document().layers.size() == 1 && m_editor.layer().children().size() == 0;
}

QString DrawingView::folder() const {
    return path().isEmpty() ? QDir::currentPath() : QFileInfo(path()).absolutePath();
}

QString DrawingView::pathEndingIn(const QString& suffix) const {
    return QDir(folder()).filePath(QFileInfo(name()).completeBaseName() + suffix);
}

bool DrawingView::isOwnFile(const QString& path) const {
    return isSameFile(path, m_origin) || isSameFile(path, m_file.path());
}

void DrawingView::say(const QString& text, Tone tone) { m_banner->say(text, tone); }

void DrawingView::finish() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        if (!popup->close())
            break;
    }
    m_canvas->setFocus();
    m_editor.tool().keepUnfinished();
    m_editor.finish();
}

bool DrawingView::save() {
    if (!isDrawingFile(path()))
        return saveAs();
    finish();
    if (!m_file.hasChanged() || askWhetherToOverwriteChanges(this, path()))
        return saveTo(QString(path()));
    say(tr("The drawing was not saved. Save As keeps both versions."));
    return false;
}

bool DrawingView::saveAs() {
    finish();
    const auto target = askWhereToWrite(this, tr("Save As"), pathEndingIn(".burin"), tr("Burin drawing (*.burin)"));
    return target && saveTo(*target);
}

bool DrawingView::saveTo(const QString& path) {
    if (isLongWorkUnderWay())
        return false;
    finish();
    if (m_isOpenElsewhere && m_isOpenElsewhere(path)) {
        say(tr("The drawing was not saved. “%1” is open in another tab: close that, or choose another name.")
                .arg(QFileInfo(path).fileName()),
            Tone::Failure);
        return false;
    }
    const Document document = m_editor.document();
    const auto saved = resultOfLong(this, tr("Saving “%1”").arg(QFileInfo(path).fileName()),
                                    [&] { return saveDrawing(document, path); });
    if (!saved || !*saved) {
        say(tr("The drawing was not saved. %1")
                .arg(saved ? translated(saved->error()) : tr("Saving was cancelled.")),
            Tone::Failure);
        return false;
    }
    matchFile(path, stampOf(path));
    noteRecentFile(path);
    // The user cannot have edited meanwhile, but a timer may have.
    if (m_editor.document() != document)
        m_editor.history().resetClean();
    return !isModified();
}

bool DrawingView::confirmClose() {
    finish();
    if (!isModified())
        return true;
    const auto wantsSave = askWhetherToSave(this, name());
    return wantsSave && (!*wantsSave || save());
}

} // namespace burin
