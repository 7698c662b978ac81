#include "ui/layers/layers_panel.h"

#include "editor/layers/layer_commands.h"
#include "ui/controls/controls.h"
#include "ui/history/history_list.h"
#include "ui/icons.h"
#include "ui/layers/layer_effects.h"
#include "ui/layers/layer_tree.h"
#include "ui/menus/actions.h"
#include "ui/palette/palette_panel.h"

#include <QStackedWidget>
#include <QTabBar>

namespace burin {
namespace {

constexpr int kInset = 8; ///< From a row's edge to what it shows. The scroll bar is as wide.

} // namespace

LayersPanel::LayersPanel(Editor& editor, const Actions& actions)
    : m_picking(std::make_unique<Picking>(editor)), m_tabs(new QTabBar), m_buttons(new QStackedWidget),
      m_pages(new QStackedWidget), m_tree(new LayerTree(*m_picking)), m_history(new HistoryList(editor)),
      m_palette(new PalettePanel(editor, actions)) {
    setObjectName("layers");
    QVBoxLayout* column = newColumn(this, {kPanelMargin - kInset, 4, 0, 2}, kGap);
    QHBoxLayout* heading = newRow(nullptr, {kInset, 0, kInset, 0}, 0);
    column->addLayout(heading);
    column->addWidget(m_pages, 1);
    heading->addWidget(m_tabs, 1);
    heading->addWidget(m_buttons);
    m_buttons->setFixedHeight(kFieldHeight);

    m_tabs->setObjectName("panelTabs");
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, m_buttons, &QStackedWidget::setCurrentIndex);

    auto* layers = new QWidget;
    QVBoxLayout* page = newColumn(layers);
    QWidget* blending = newLayerBlending(*m_picking);
    blending->layout()->setContentsMargins(kInset, 0, kPanelMargin, 0);
    page->addWidget(blending);
    page->addWidget(m_tree, 1);
    addTab(tr("Layers"), layers, newLayerButtons(actions));
    addTab(tr("History"), m_history);
    addTab(tr("Palette"), m_palette, PalettePanel::newButtons(actions));
}

// The widgets refer to the picking, so they go first.
LayersPanel::~LayersPanel() { qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); }

void LayersPanel::addTab(const QString& title, QWidget* page, QWidget* buttons) {
    m_pages->addWidget(page);
    m_buttons->addWidget(buttons ? buttons : new QWidget);
    m_tabs->addTab(title);
}

QWidget* LayersPanel::newLayerButtons(const Actions& actions) {
    QToolButton* bin = newButton();
    bin->setIcon(icon("remove"));
    const auto refresh = [this, bin] {
        const bool isOfLayers = m_picking->isOfLayers();
        describe(bin, "removeLayer", isOfLayers ? tr("Remove Layer") : tr("Delete the Selected Objects (Del)"));
        bin->setEnabled(!isOfLayers || m_picking->editor().document().layers.size() > 1);
    };
    connect(m_picking.get(), &Picking::changed, bin, refresh);
    connect(bin, &QToolButton::clicked, this, [this] { removePicked(*m_picking); });
    refresh();

    auto* buttons = new QWidget;
    QHBoxLayout* row = newRow(buttons, {}, 0);
    row->addWidget(newLayerEffectsButton(*m_picking));
    row->addWidget(bin);
    row->addWidget(newButton(actions.addLayer));
    return buttons;
}

void LayersPanel::showTabOf(const QWidget& widget) {
    for (int tab = 0; tab < m_pages->count(); ++tab) {
        if (m_pages->widget(tab)->isAncestorOf(&widget))
            m_tabs->setCurrentIndex(tab);
    }
}

} // namespace burin
