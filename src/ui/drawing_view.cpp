#include "ui/drawing_view.h"

#include "editor/commands.h"
#include "exchange/open.h"
#include "storage/drawing_file.h"
#include "ui/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/loupe.h"
#include "ui/canvas/pixel_inspector.h"
#include "ui/canvas/ruler.h"
#include "ui/controls/controls.h"
#include "ui/files/exporter.h"
#include "ui/files/importing.h"
#include "ui/history/history_list.h"
#include "ui/inspector/inspector.h"
#include "ui/layers/layers_panel.h"
#include "ui/tool_rail.h"
#include "ui/window/banner.h"
#include "ui/window/side_panel.h"

#include <QApplication>
#include <QKeyEvent>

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
    followFile();
    if (!drawing.warnings.isEmpty())
        say(drawing.warnings.join(u'\n'));
}

void DrawingView::prepareToShow() {
    if (!m_side)
        addPanels();
    m_side->restore();
}

void DrawingView::addPanels() {
    new Loupe(*m_canvas, m_editor);
    new PixelInspector(*m_canvas);
    auto* topBar = new TopBar(m_editor, m_actions);
    auto* inspector = new Inspector(m_editor);
    m_layers = new LayersPanel(m_editor, m_actions);
    m_side = new SidePanel(this, inspector, m_layers);

    QVBoxLayout* column = newColumn(this, {}, 0);
    QHBoxLayout* middle = newRow(nullptr, {}, 0);
    column->addWidget(topBar);
    column->addLayout(middle, 1);
    middle->addWidget(newToolRail(m_actions));
    middle->addLayout(withRulers(m_canvas, newSwatchStrip(m_editor)), 1);
    middle->addWidget(m_side);
    column->addWidget(newStatusBar(m_editor, *m_canvas, m_actions));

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

bool DrawingView::isUntouched() const {
    return path().isEmpty() && !isModified() && m_editor.history().count() == 0 &&
           m_editor.document().layers.size() == 1 && m_editor.layer().children().size() == 0;
}

void DrawingView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_canvas->setFocus();
    else
        QWidget::keyPressEvent(event);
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

} // namespace burin
