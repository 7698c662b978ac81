#include "ui/bars.h"

#include "document/wording.h"
#include "editor/quantity.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/view_switches.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/inspector/attribute_field.h"
#include "ui/menus/actions.h"
#include "ui/paints/paint_picker.h"
#include "ui/palette/entry_grid.h"
#include "ui/palette/palette_panel.h"
#include "ui/window/command_search.h"

#include <QApplication>
#include <QMenu>

namespace burin {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Bars)
};

constexpr std::array<QRgb, 13> kSwatches{0xffffff, 0x1f2430, 0x6b7280, 0xc73838, 0xe8833a, 0xf2c94c, 0xfdf3da,
                                         0x8a5a14, 0x147a6b, 0x56b98a, 0x2f6fed, 0x12306b, 0x8b5cf6};

QFrame* newStrip(const QString& name) {
    auto* strip = new QFrame;
    strip->setObjectName(name);
    return strip;
}

QWidget* newDivider() {
    auto* divider = new QFrame;
    divider->setProperty("role", "divider");
    divider->setFixedSize(1, 20);
    return divider;
}

QMenu* newMenu(QWidget* parent, const QList<QAction*>& actions) {
    auto* menu = new QMenu(parent);
    menu->addActions(actions);
    return menu;
}

QString summaryOf(Smoothing smoothing) {
    QString method = translated(choiceOf(smoothing.method).label);
    if (smoothing.method == Antialiasing::Supersample)
        method = Words::tr("%1 %2 × %2").arg(method).arg(smoothing.grid);
    return smoothing.isLinear ? Words::tr("Antialiasing: %1, linear light").arg(method)
                              : Words::tr("Antialiasing: %1").arg(method);
}

} // namespace

TopBar::TopBar(Editor& editor, const Actions& actions) {
    setObjectName("topBar");
    setFixedHeight(42);
    QHBoxLayout* row = newRow(this, {9, 0, 12, 0}, 0);
    row->addWidget(newButton(actions.undo, 30, 20));
    row->addWidget(newButton(actions.redo, 30, 20));
    const auto addGroup = [&](Attribute::Section section, std::initializer_list<std::string_view> keys) {
        QHBoxLayout* group = newRow(nullptr, {10, 0, 0, 0});
        row->addLayout(group);
        group->addWidget(newDivider());
        group->addSpacing(kGap);
        group->addWidget(newLabel(sectionTitle(section)));
        for (const std::string_view key : keys)
            group->addWidget(m_fields.emplace_back(
                AttributeField::create(editor, *findAttribute(key), AttributeField::Form::Compact)));
    };
    addGroup(Attribute::Section::Stroke, {"stroke", "stroke-width", "dash", "end-arrow"});
    m_fields[1]->setFixedWidth(76);
    m_fields[2]->setFixedWidth(100);
    m_fields[3]->setFixedWidth(76);
    addGroup(Attribute::Section::Fill, {"fill"});
    row->addSpacing(10);
    row->addWidget(newDivider());
    row->addWidget(newViewSwitches(actions));
    row->addStretch(1);
    row->addSpacing(kGap);
    row->addWidget(new SearchButton(actions.search));
    row->addSpacing(10);
    QToolButton* exportButton = newButton(actions.exportImage);
    exportButton->setProperty("role", "primary");
    row->addWidget(exportButton);
}

void TopBar::refresh(const Readings& readings) {
    for (AttributeField* field : m_fields)
        field->refresh(readings);
}

QWidget* newSwatchStrip(Editor& editor) {
    QFrame* strip = newStrip("swatches");
    QHBoxLayout* row = newRow(strip, {8, 3, 8, 3}, 1);
    const auto newSwatch = [&](const Paint& paint, const QString& name, const QString& label) {
        auto* swatch = new Swatch(21);
        swatch->setPaint(paint);
        swatch->setContextMenuPolicy(Qt::CustomContextMenu);
        describe(swatch, "swatch-" + name, Words::tr("%1: click to fill, Shift-click to stroke").arg(label));
        QObject::connect(swatch, &Swatch::clicked, &editor, [&editor, paint] {
            paintWith(editor, paint, QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
        });
        QObject::connect(swatch, &Swatch::customContextMenuRequested, &editor,
                         [&editor, paint] { paintWith(editor, paint, true); });
        return swatch;
    };
    auto* stock = new QWidget;
    QHBoxLayout* stockRow = newRow(stock, {}, 1);
    for (const QColor color : kSwatches)
        stockRow->addWidget(newSwatch(fromQt(color), color.name().mid(1), color.name().toUpper()));
    stockRow->addStretch();
    EntryGrid* entries = newEntryStrip(editor);
    row->addWidget(newSwatch(NoPaint{}, "none", Words::tr("None")), 0, Qt::AlignTop);
    row->addWidget(stock, 1);
    row->addWidget(entries, 1);
    const auto refresh = [=, &editor] {
        stock->setHidden(!editor.document().palette->empty());
        entries->setHidden(editor.document().palette->empty());
    };
    QObject::connect(&editor, &Editor::settled, strip, refresh);
    refresh();
    return strip;
}

QWidget* newStatusBar(Editor& editor, const Canvas& canvas, const Actions& actions) {
    QFrame* bar = newStrip("statusBar");
    QLabel* hint = newLabel();
    hint->setObjectName("hint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* position = newLabel();
    position->setObjectName("position");
    constexpr int kButtonSide = 22;
    QToolButton* method = newMenuButton(newMenu(bar, actions.antialiasing), "antialiasing",
                                        Words::tr("How edges are smoothed"), kButtonSide);
    QToolButton* zoom = newMenuButton(newMenu(bar, actions.zooms), "zoom", Words::tr("Zoom"), kButtonSide);

    QHBoxLayout* row = newRow(bar, {kPanelMargin, 2, kGap, 2}, 8);
    row->addWidget(hint, 1);
    row->addWidget(position);
    row->addWidget(method);
    row->addWidget(zoom);

    QObject::connect(&canvas, &Canvas::toolUsed, bar, [=, &editor, &canvas] {
        hint->setText(canvas.hint());
        method->setText(summaryOf(editor.document().smoothing));
        const double factor = canvas.camera().zoom;
        zoom->setText(spelled(factor < 0.1 ? factor : std::round(factor * 100) / 100, Measure::Fraction));
    });
    QObject::connect(&canvas, &Canvas::pointerMoved, bar, [=, &editor](Point at) {
        const Units units = editor.document().units;
        position->setText(
            Words::tr("x %1  y %2")
                .arg(spelled(at.x / units.size(), Measure::Number), spelled(at.y, Measure::Length, units)));
    });
    return bar;
}

} // namespace burin
