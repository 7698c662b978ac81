#include "ui/layers/layer_effects.h"

#include "document/wording.h"
#include "editor/layers.h"
#include "editor/layers/picking.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"
#include "ui/inspector/attribute_field.h"
#include "ui/inspector/inspector_section.h"

#include <QCoreApplication>
#include <QSlider>

namespace burin {
namespace {

constexpr std::array kPopupKeys{"blur", "shadow", "isolate"};

struct Layers {
    Q_DECLARE_TR_FUNCTIONS(Layers)
};

/// `row`, if any, shows only while the attribute applies.
AttributeField* newLayerField(Picking& picking, const Attribute& attribute, QWidget* row = nullptr) {
    AttributeField* field = AttributeField::create(picking.editor(), attribute);
    field->aimAtLayers(&picking.layers());
    const auto refresh = [field, row, &picking] {
        // Without their objects, whose own attributes would be slow to read.
        std::vector<NodePtr> bare;
        for (const NodePtr& layer : picking.layerNodes())
            bare.push_back(share({Group{}, layer->style}));
        const bool applies = field->refresh(readAttributes(bare));
        if (row)
            row->setVisible(applies);
    };
    QObject::connect(&picking, &Picking::changed, field, refresh);
    refresh();
    return field;
}

void bindOpacity(Picking& picking, QSlider* slider, NumberField* field) {
    Editor& editor = picking.editor();
    const auto faded = [&](double opacity) { return withOpacity(editor.committed(), picking.layers(), opacity); };
    const auto preview = [faded, &editor](double opacity) { editor.preview(faded(opacity)); };
    const auto apply = [faded, &editor](double opacity, MergeToken token) {
        editor.apply(Layers::tr("Change layer opacity"), faded(opacity), token);
    };
    QObject::connect(slider, &QSlider::sliderPressed, &editor, &Editor::finish);
    QObject::connect(slider, &QSlider::sliderMoved, field, [=](int percent) {
        field->setValue(percent / 100.0);
        preview(percent / 100.0);
    });
    // A press in the groove moves the handle before it takes hold of it.
    const auto token = std::make_shared<MergeToken>(newMergeToken());
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int percent) {
        if (!slider->isSliderDown())
            apply(percent / 100.0, *token);
    });
    QObject::connect(slider, &QSlider::sliderReleased, slider, [=, &editor] {
        editor.commit(Layers::tr("Change layer opacity"), std::exchange(*token, newMergeToken()));
    });
    QObject::connect(field, &NumberField::entered, field, apply);
    QObject::connect(field, &NumberField::previewed, field, preview);
    QObject::connect(field, &NumberField::abandoned, &editor, &Editor::dropPreview);

    const auto refresh = [=, &picking, &editor] {
        const double opacity = editor.layer().style->opacity;
        const auto differs = [opacity](const NodePtr& layer) { return layer->style->opacity != opacity; };
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(opacity * 100));
        field->setValue(opacity, std::ranges::any_of(picking.layerNodes(), differs));
    };
    QObject::connect(&picking, &Picking::changed, slider, refresh);
    refresh();
}

void openEffects(Picking& picking, QWidget* anchor) {
    picking.editor().finish();
    auto* popup = new Popup(anchor);
    auto* section = new InspectorSection(anchor->accessibleName());
    section->setFixedWidth(290);
    for (const char* key : kPopupKeys) {
        const Attribute& attribute = *findAttribute(key);
        section->addRow(translated(attribute.label), {newLayerField(picking, attribute)});
    }
    QVBoxLayout* column = newColumn(popup);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(section);
    popup->open();
}

void addFactorRow(Picking& picking, const char* key, QBoxLayout& column) {
    const Attribute& attribute = *findAttribute(key);
    auto* widget = new QWidget;
    column.addWidget(widget);
    QHBoxLayout* row = newRow(widget);
    QLabel* caption = newLabel(translated(attribute.label));
    caption->setMinimumWidth(kCaptionWidth);
    row->addWidget(caption);
    row->addWidget(newLayerField(picking, attribute, widget), 1);
}

} // namespace

QWidget* newLayerBlending(Picking& picking) {
    QWidget* blend = newLayerField(picking, *findAttribute("blend"));
    auto* slider = new QSlider(Qt::Horizontal);
    auto* field = new NumberField(Measure::Fraction, 0, 1);
    describe(slider, "layer-opacity-slider", Layers::tr("Layer opacity"));
    describe(field, "layer-opacity", Layers::tr("Layer opacity"));
    blend->setFixedWidth(112);
    slider->setRange(0, 100);
    slider->setFocusPolicy(Qt::TabFocus);
    field->setFixedWidth(56);
    bindOpacity(picking, slider, field);

    auto* blending = new QWidget;
    QVBoxLayout* column = newColumn(blending, {}, kRowGap);
    QHBoxLayout* row = newRow(nullptr, {}, 10);
    column->addLayout(row);
    row->addWidget(blend);
    row->addWidget(slider, 1);
    row->addWidget(field);
    addFactorRow(picking, "source-factor", *column);
    addFactorRow(picking, "destination-factor", *column);
    return blending;
}

QWidget* newLayerEffectsButton(Picking& picking) {
    Editor& editor = picking.editor();
    QToolButton* button = newButton();
    describe(button, "layer-effects", Layers::tr("Layer effects"));
    button->setIcon(icon("effects"));
    button->setCheckable(true);
    const auto refresh = [button, &editor] {
        button->setChecked(std::ranges::any_of(kPopupKeys, [&](const char* key) {
            return findAttribute(key)->get(*editor.layer().style) != findAttribute(key)->fileDefault();
        }));
    };
    QObject::connect(&editor, &Editor::settled, button, refresh);
    QObject::connect(button, &QToolButton::clicked, button, [=, &picking] {
        refresh();
        openEffects(picking, button);
    });
    refresh();
    return button;
}

} // namespace burin
