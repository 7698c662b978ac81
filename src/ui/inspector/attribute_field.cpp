#include "ui/inspector/attribute_field.h"

#include "document/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/inspector/arrow_field.h"
#include "ui/inspector/dash_field.h"
#include "ui/inspector/effect_fields.h"
#include "ui/inspector/font_field.h"
#include "ui/inspector/pen_field.h"
#include "ui/inspector/plain_fields.h"
#include "ui/paints/paint_field.h"

namespace burin {

AttributeField* AttributeField::create(Editor& editor, const Attribute& attribute, Form form) {
    using enum Attribute::Kind;
    const bool compact = form == Form::Compact;
    const QString shownLabel = form == Form::Labelled ? translated(attribute.label) : QString();
    switch (attribute.kind) {
    case Length: return newQuantityField(editor, attribute, Measure::Length, shownLabel);
    case Number: return newQuantityField(editor, attribute, Measure::Number, shownLabel);
    case Angle: return newQuantityField(editor, attribute, Measure::Angle, shownLabel);
    case Fraction: return newQuantityField(editor, attribute, Measure::Fraction, shownLabel);
    case Choice:
        return attribute.section == Attribute::Section::Effects ? newBlendField(editor, attribute)
                                                                : newChoiceField(editor, attribute);
    case Language: return newLanguageField(editor, attribute);
    case FontFamily: return newFontField(editor, attribute);
    case Paint: return newPaintField(editor, attribute, compact);
    case Toggle: return newToggleField(editor, attribute, shownLabel);
    case Pen: return newPenField(editor, attribute);
    case Arrowhead: return newArrowField(editor, attribute, compact);
    case Blur: return newBlurField(editor, attribute);
    case Shadow: return newShadowField(editor, attribute);
    case Dash: break;
    }
    return newDashField(editor, attribute, compact);
}

AttributeField::AttributeField(Editor& editor, const Attribute& attribute)
    : m_editor(editor), m_attribute(attribute) {
    newRow(this);
}

bool AttributeField::refresh(const Readings& readings) {
    const auto& reading = readings[&m_attribute - attributes().data()];
    m_previewsHover = false;
    m_reading = reading.value_or(Reading{});
    setEnabled(reading.has_value());
    display();
    return reading.has_value();
}

void AttributeField::aimAtLayers(const Selection* layers) {
    m_layers = layers;
    for (QWidget* control : findChildren<QWidget*>()) {
        if (!control->objectName().isEmpty())
            describe(control, "layer-" + control->objectName(), tr("Layer: %1").arg(control->accessibleName()));
    }
}

Document AttributeField::withLayerChanged(const StyleChange& change) const {
    return restyled(m_editor.document(), *m_layers, m_attribute, change);
}

QString AttributeField::key() const { return toQt(m_attribute.key); }

QString AttributeField::label() const {
    return tr("%1: %2").arg(sectionTitle(m_attribute.section), translated(m_attribute.label));
}

void AttributeField::preview(const StyleChange& change) {
    if (m_layers)
        m_editor.preview(withLayerChanged(change));
    else
        previewAttribute(m_editor, m_attribute, change);
}

void AttributeField::dropPreview() {
    // With nothing selected, any preview is a tool's.
    if (m_layers || !m_editor.selection().isEmpty())
        m_editor.dropPreview();
}

void AttributeField::commit(const StyleChange& change, MergeToken token) {
    if (m_layers)
        m_editor.apply(tr("Change layer effects"), withLayerChanged(change), token);
    else
        commitAttribute(m_editor, m_attribute, change, token);
}

void AttributeField::bind(NumberField* field, const std::function<StyleChange(double)>& changeFor) {
    connect(field, &NumberField::previewed, this, [this, changeFor](double value) { preview(changeFor(value)); });
    connect(field, &NumberField::entered, this,
            [this, changeFor](double value, MergeToken token) { commit(changeFor(value), token); });
    connect(field, &NumberField::abandoned, this, &AttributeField::dropPreview);
}

Segments* AttributeField::newSegments(std::span<const Choice> choices, const std::function<QIcon(int)>& pictureOf,
                                      const std::function<StyleChange(int)>& changeFor) {
    auto* segments = new Segments;
    for (int index = 0; index < std::ssize(choices); ++index)
        segments->add(key() + '-' + toQt(choices[index].key), translated(choices[index].label), pictureOf(index));
    connect(segments, &Segments::chosen, this, [this, changeFor](int index) { commit(changeFor(index)); });
    connect(segments, &Segments::pointedAt, this, [this, changeFor](int index) {
        if (std::exchange(m_previewsHover, false))
            dropPreview();
        // A passing pointer must not disturb what is being typed or drawn.
        m_previewsHover = index >= 0 && isEnabled() && !m_editor.hasPreview() && !m_editor.tool().isTyping();
        if (m_previewsHover)
            preview(changeFor(index));
    });
    return segments;
}

QString sectionTitle(Attribute::Section section) {
    switch (section) {
    case Attribute::Section::Object: return AttributeField::tr("Object");
    case Attribute::Section::Stroke: return AttributeField::tr("Stroke");
    case Attribute::Section::Fill: return AttributeField::tr("Fill");
    case Attribute::Section::Effects: return AttributeField::tr("Effects");
    case Attribute::Section::Text: break;
    }
    return AttributeField::tr("Text");
}

} // namespace burin
