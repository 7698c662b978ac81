#include "ui/layers/layers_panel.h"

#include "editor/layers.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/layers/layer_effects.h"
#include "ui/layers/layer_list.h"
#include "ui/menus/actions.h"

#include <QSlider>

namespace burin {

LayersPanel::LayersPanel(Editor& editor, const Actions& actions)
    : m_editor(editor), m_slider(new QSlider(Qt::Horizontal)), m_opacity(new NumberField(Measure::Fraction, 0, 1)),
      m_list(new LayerList(editor)) {
    setObjectName("layers");
    constexpr int kInset = 8;
    QVBoxLayout* column = newColumn(this, {kPanelMargin - kInset, kGap, kPanelMargin - kInset, kGap}, 4);

    QHBoxLayout* heading = newRow(nullptr, {kInset, 0, 0, 0}, 2);
    column->addLayout(heading);
    heading->addWidget(newLabel(tr("Layers"), "title"), 1);
    heading->addWidget(newLayerEffectsButton(editor));
    for (QAction* action : {actions.raiseLayer, actions.lowerLayer, actions.removeLayer, actions.addLayer})
        heading->addWidget(newButton(action));

    QHBoxLayout* opacity = newRow(nullptr, {kInset, 0, kInset, 2}, 10);
    column->addLayout(opacity);
    QWidget* blend = newLayerBlendField(editor);
    blend->setFixedWidth(112);
    opacity->addWidget(blend);
    opacity->addWidget(m_slider, 1);
    opacity->addWidget(m_opacity);
    column->addWidget(m_list, 1);

    describe(m_slider, "layer-opacity-slider", tr("Layer opacity"));
    describe(m_opacity, "layer-opacity", tr("Layer opacity"));
    m_slider->setRange(0, 100);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_opacity->setFixedWidth(56);

    const auto apply = [this](double value, MergeToken token) {
        m_editor.apply(tr("Change layer opacity"), withOpacity(value), token);
    };
    connect(m_slider, &QSlider::valueChanged, this,
            [this, apply](int percent) { apply(percent / 100.0, m_slide); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_slide = newMergeToken(); });
    connect(m_opacity, &NumberField::entered, this, apply);
    connect(m_opacity, &NumberField::previewed, this,
            [this](double value) { m_editor.preview(withOpacity(value)); });
    connect(m_opacity, &NumberField::abandoned, &editor, &Editor::dropPreview);
    connect(&editor, &Editor::settled, this, &LayersPanel::refresh);
    refresh();
}

State LayersPanel::withOpacity(double opacity) const {
    return withLayerOpacity(m_editor.committed(), m_editor.committed().layer, opacity);
}

void LayersPanel::refresh() {
    const double opacity = m_editor.layer().style->opacity;
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(qRound(opacity * 100));
    m_opacity->setValue(opacity);
}

} // namespace burin
