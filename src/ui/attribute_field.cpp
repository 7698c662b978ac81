#include "ui/attribute_field.h"

#include "document/wording.h"
#include "ui/controls.h"
#include "ui/conversions.h"
#include "ui/dash_field.h"
#include "ui/font_field.h"
#include "ui/paint_field.h"
#include "ui/pen_field.h"
#include "ui/plain_fields.h"

namespace burin {

AttributeField* AttributeField::create(Editor& editor, const Attribute& attribute, bool compact) {
    using enum Attribute::Kind;
    switch (attribute.kind) {
    case Length: return newQuantityField(editor, attribute, Measure::Length);
    case Number: return newQuantityField(editor, attribute, Measure::Number);
    case Angle: return newQuantityField(editor, attribute, Measure::Angle);
    case Fraction: return newQuantityField(editor, attribute, Measure::Fraction);
    case Choice: return newChoiceField(editor, attribute);
    case Language: return newLanguageField(editor, attribute);
    case FontFamily: return newFontField(editor, attribute);
    case Paint: return newPaintField(editor, attribute, compact);
    case Toggle: return newToggleField(editor, attribute);
    case Pen: return newPenField(editor, attribute);
    case Arrowhead: return newArrowField(editor, attribute);
    case Dash: break;
    }
    return newDashField(editor, attribute);
}

AttributeField::AttributeField(Editor& editor, const Attribute& attribute)
    : m_editor(editor), m_attribute(attribute) {
    newRow(this);
}

bool AttributeField::refresh(const Readings& readings) {
    const auto& reading = readings[&m_attribute - attributes().data()];
    m_reading = reading.value_or(Reading{});
    setEnabled(reading.has_value());
    display();
    return reading.has_value();
}

QString AttributeField::key() const { return toQt(m_attribute.key); }

QString AttributeField::label() const {
    return tr("%1: %2").arg(sectionTitle(m_attribute.section), translated(m_attribute.label));
}

void AttributeField::preview(const StyleChange& change) { previewAttribute(m_editor, m_attribute, change); }

void AttributeField::dropPreview() {
    // With nothing selected, any preview is a tool's.
    if (!m_editor.selection().isEmpty())
        m_editor.dropPreview();
}

void AttributeField::commit(const StyleChange& change, MergeToken token) {
    commitAttribute(m_editor, m_attribute, change, token);
}

QString sectionTitle(Attribute::Section section) {
    switch (section) {
    case Attribute::Section::Object: return AttributeField::tr("Object");
    case Attribute::Section::Stroke: return AttributeField::tr("Stroke");
    case Attribute::Section::Fill: return AttributeField::tr("Fill");
    case Attribute::Section::Text: break;
    }
    return AttributeField::tr("Text");
}

} // namespace burin
