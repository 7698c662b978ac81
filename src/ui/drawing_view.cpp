#include "ui/drawing_view.h"

#include "document/wording.h"
#include "editor/commands.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "storage/files.h"
#include "ui/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/loupe.h"
#include "ui/canvas/ruler.h"
#include "ui/controls/controls.h"
#include "ui/files/dialogs.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/history/history_list.h"
#include "ui/inspector/inspector.h"
#include "ui/layers/layers_panel.h"
#include "ui/tool_rail.h"

#include <QDir>
#include <QFileInfo>

namespace burin {
namespace {

constexpr int kSidePanelWidth = 300;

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

DrawingView::DrawingView(Document document, QString path, const Actions& actions)
    : m_editor(std::move(document)), m_origin(path), m_path(std::move(path)),
      m_exporter(std::make_unique<Exporter>(*this)), m_canvas(new Canvas(m_editor)), m_banner(new Banner(m_canvas)),
      m_layers(new LayersPanel(m_editor, actions)) {
    new Loupe(*m_canvas, m_editor);
    auto* topBar = new TopBar(m_editor, actions);
    auto* inspector = new Inspector(m_editor);
    auto* side = new QFrame;
    side->setObjectName("sidePanel");
    side->setFixedWidth(kSidePanelWidth);
    QVBoxLayout* panels = newColumn(side, {}, 0);
    panels->addWidget(inspector, 3);
    panels->addWidget(m_layers, 1);
    m_layers->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_layers->setMinimumHeight(150);

    QVBoxLayout* column = newColumn(this, {}, 0);
    QHBoxLayout* middle = newRow(nullptr, {}, 0);
    column->addWidget(topBar);
    column->addLayout(middle, 1);
    middle->addWidget(newToolRail(actions));
    middle->addLayout(withRulers(m_canvas, newSwatchStrip(m_editor)), 1);
    middle->addWidget(side);
    column->addWidget(newStatusBar(m_editor, *m_canvas, actions));

    // A click on anything that takes no typing gives the keys to the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_canvas);
    takeDrops(m_editor, *m_canvas);

    const auto refreshFields = [=, this] {
        const Readings readings = shownAttributes(m_editor);
        topBar->refresh(readings);
        inspector->refresh(readings);
    };
    connect(&m_editor, &Editor::settled, this, refreshFields);
    connect(&m_editor, &Editor::message, this, &DrawingView::say);
    connect(&m_editor.history(), &QUndoStack::indexChanged, m_banner, &QWidget::hide);
    connect(&m_editor.history(), &QUndoStack::cleanChanged, this, &DrawingView::titleChanged);
    const auto markSaved = [this] { m_layers->history().setSaved(isDrawingFile(m_path)); };
    connect(this, &DrawingView::titleChanged, m_layers, markSaved);
    markSaved();
    refreshFields();
}

DrawingView::~DrawingView() {
    // The widgets refer to the editor, so they go first, and hear no more from it.
    m_editor.disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QString DrawingView::name() const { return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName(); }

QString DrawingView::folder() const {
    return m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
}

QString DrawingView::pathEndingIn(const QString& suffix) const {
    return QDir(folder()).filePath(QFileInfo(name()).completeBaseName() + suffix);
}

bool DrawingView::isOwnFile(const QString& path) const {
    return isSameFile(path, m_origin) || isSameFile(path, m_path);
}

void DrawingView::say(const QString& text) { m_banner->say(text); }

void DrawingView::finish() {
    m_canvas->setFocus();
    m_editor.finish();
}

bool DrawingView::save() { return isDrawingFile(m_path) ? saveTo(m_path) : saveAs(); }

bool DrawingView::saveAs() {
    finish();
    const auto target = askWhereToWrite(this, tr("Save As"), pathEndingIn(".burin"), tr("Burin drawing (*.burin)"));
    return target && saveTo(*target);
}

bool DrawingView::saveTo(const QString& path) {
    finish();
    const WaitCursor waiting;
    if (const auto saved = saveDrawing(m_editor.document(), path); !saved) {
        say(tr("The drawing was not saved. %1").arg(translated(saved.error())));
        return false;
    }
    m_path = path;
    m_editor.history().setClean();
    m_banner->hide();
    emit titleChanged();
    return true;
}

bool DrawingView::confirmClose() {
    finish();
    if (!isModified())
        return true;
    const auto wantsSave = askWhetherToSave(this, name());
    return wantsSave && (!*wantsSave || save());
}

} // namespace burin
