#include "ui/palette/palette_panel.h"

#include "document/palette_links.h"
#include "editor/commands.h"
#include "editor/palette/palette_commands.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/drawing_view.h"
#include "ui/icons.h"
#include "ui/menus/actions.h"
#include "ui/paints/paint_picker.h"
#include "ui/palette/entry_grid.h"

#include <QKeyEvent>

namespace burin {
namespace {

constexpr int kInset = 8;

void paintWithEntry(Editor& editor, int index, bool isForStroke) {
    paintWith(editor, following(*editor.document().palette, index), isForStroke);
}

} // namespace

PalettePanel::PalettePanel(Editor& editor, const Actions& actions)
    : m_editor(editor), m_grid(new EntryGrid(28)),
      m_color(new PaintPicker("entry", tr("The entry's colour"), PaintPicker::Form::ColorOnly)),
      m_name(new FreeField([this](const QString& name, bool isEntered) {
          if (isEntered)
              renameEntry(m_editor, current(), name);
          return true;
      })),
      m_entries(new QWidget), m_invitation(newInvitation(actions)) {
    setObjectName("palette");
    describe(m_name, "entry-name", tr("The entry's name (F2)"));
    m_name->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_grid->setObjectName("paletteEntries");
    m_grid->setHint(tr("Click to fill · Shift-click to stroke\nDouble-click to edit · Drag to move"));
    m_grid->setMovable(true);
    m_grid->installEventFilter(this);

    QHBoxLayout* fields = newRow(nullptr, {1, 0, kPanelMargin, 0}, 4);
    fields->addWidget(m_color);
    fields->addWidget(m_name, 1);
    QVBoxLayout* column = newColumn(m_entries, {kInset - 2, 0, 0, 0});
    column->addLayout(fields);
    column->addWidget(m_grid, 1);
    QVBoxLayout* either = newColumn(this);
    either->addWidget(m_entries);
    either->addWidget(m_invitation);

    connectGrid();
    connect(m_color, &PaintPicker::picked, this, [this](const Paint& paint, MergeToken token) {
        setEntryColor(m_editor, current(), std::get<Color>(paint), token);
    });
    connect(&editor, &Editor::settled, this, &PalettePanel::refresh);
    refresh();
}

void PalettePanel::connectGrid() {
    connect(m_grid, &EntryGrid::currentMoved, this, &PalettePanel::showCurrent);
    connect(m_grid, &EntryGrid::chosen, this, [this](int index, bool isForStroke) {
        m_stepsBeforeClick = m_editor.history().index();
        paintWithEntry(m_editor, index, isForStroke);
    });
    connect(m_grid, &EntryGrid::opened, this, [this] {
        // The first of the two clicks was not meant to paint the selection.
        if (m_editor.history().index() == m_stepsBeforeClick + 1)
            m_editor.undo();
        editColor();
    });
    connect(m_grid, &EntryGrid::moved, this, [this](int from, int to) {
        moveEntry(m_editor, from, to);
        m_grid->setCurrent(to);
    });
}

QWidget* PalettePanel::newButtons(const Actions& actions) {
    QToolButton* more = newMenuButton(actions.palette, "paletteMenu", tr("More commands for the palette"));
    more->setIcon(icon("more"));
    auto* buttons = new QWidget;
    QHBoxLayout* row = newRow(buttons, {}, 0);
    row->addWidget(more);
    row->addWidget(newButton(actions.removeEntry));
    row->addWidget(newButton(actions.addEntry));
    return buttons;
}

QWidget* PalettePanel::newInvitation(const Actions& actions) {
    QLabel* text =
        newLabel(tr("This drawing has no palette yet. Whatever you paint with an entry changes when you edit "
                    "that entry."));
    text->setWordWrap(true);
    QToolButton* presets =
        newMenuButton(actions.palettePresets, "palettePresets", tr("Start with a built-in palette"));
    presets->setText(tr("Built-in"));
    QHBoxLayout* row = newRow();
    for (QToolButton* button : {newButton(actions.collectColors), presets, newButton(actions.loadPalette)}) {
        button->setProperty("role", "plain");
        row->addWidget(button);
    }
    row->addStretch();
    auto* invitation = new QWidget(this);
    QVBoxLayout* column = newColumn(invitation, {kInset, kGap, kPanelMargin, 0}, 2 * kGap);
    column->addWidget(text);
    column->addLayout(row);
    column->addStretch();
    return invitation;
}

std::size_t PalettePanel::current() const { return std::max(m_grid->current(), 0); }

void PalettePanel::add() {
    if (addEntry(m_editor))
        m_grid->setCurrent(static_cast<int>(m_editor.document().palette->size()) - 1);
}

void PalettePanel::takeFocus() {
    (m_entries->isHidden() ? m_invitation->findChild<QToolButton*>() : static_cast<QWidget*>(m_grid))
        ->setFocus(Qt::ShortcutFocusReason);
}

void PalettePanel::editColor() { m_color->openPopup(); }

void PalettePanel::rename() {
    m_name->setFocus();
    m_name->selectAll();
}

void PalettePanel::remove() { removeEntry(m_editor, current()); }

bool PalettePanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    void (PalettePanel::*command)() = nullptr;
    if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
        command = &PalettePanel::remove;
    else if (key.key() == Qt::Key_Insert)
        command = &PalettePanel::add;
    else if (key.key() == Qt::Key_F2)
        command = &PalettePanel::rename;
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
             key.modifiers().testFlag(Qt::ControlModifier))
        command = &PalettePanel::editColor;
    else if (key.key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        command ? (this->*command)() : returnFocus(this);
    return true;
}

void PalettePanel::refresh() {
    const Shared<Palette>& palette = m_editor.document().palette;
    const int index = std::min(static_cast<int>(current()), static_cast<int>(palette->size()) - 1);
    if (palette->empty() && m_entries->isAncestorOf(window()->focusWidget())) {
        // What was half typed has no entry to go to.
        m_name->display({});
        m_color->setPaint(kBlack);
        returnFocus(this);
    }
    m_grid->setEntries(palette);
    m_grid->setCurrent(index);
    m_entries->setHidden(palette->empty());
    m_invitation->setHidden(!palette->empty());
    showCurrent();
}

void PalettePanel::showCurrent() {
    if (const Palette& palette = *m_editor.document().palette; current() < palette.size()) {
        m_color->setPaint(palette[current()].color);
        m_name->display(palette[current()].name, tr("Name"));
    }
}

Shared<Palette> paletteAt(const QWidget& field) {
    for (QWidget* outer = field.parentWidget(); outer && !qobject_cast<PalettePanel*>(outer);
         outer = outer->parentWidget()) {
        if (auto* view = qobject_cast<DrawingView*>(outer))
            return view->editor().document().palette;
    }
    return {};
}

EntryGrid* newEntryStrip(Editor& editor) {
    auto* grid = new EntryGrid(21, 2);
    grid->setObjectName("stripEntries");
    grid->setHint(PalettePanel::tr("Click to fill · Shift-click to stroke"));
    grid->setEntries(editor.document().palette);
    QObject::connect(&editor, &Editor::settled, grid,
                     [grid, &editor] { grid->setEntries(editor.document().palette); });
    QObject::connect(grid, &EntryGrid::chosen, &editor,
                     [&editor](int index, bool isForStroke) { paintWithEntry(editor, index, isForStroke); });
    return grid;
}

} // namespace burin
