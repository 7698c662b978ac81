#include "ui/inspector/plain_fields.h"

#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/specimens.h"
#include "ui/controls/text_field.h"

#include <QCheckBox>

namespace burin {
namespace {

class QuantityField : public AttributeField {
public:
    QuantityField(Editor& editor, const Attribute& attribute, Measure measure, const QString& prefix)
        : AttributeField(editor, attribute),
          m_field(new NumberField(measure, attribute.minimum, attribute.maximum, prefix)) {
        describe(m_field, key(), label());
        layout()->addWidget(m_field);
        bind(m_field, [&attribute](double value) { return setting(attribute, value); });
    }

protected:
    void display() override { m_field->setValue(value<double>(), reading().mixed); }

private:
    NumberField* m_field;
};

class ChoiceField : public AttributeField {
public:
    ChoiceField(Editor& editor, const Attribute& attribute)
        : AttributeField(editor, attribute),
          m_segments(newSegments(
              attribute.choices, [&attribute](int index) { return choicePicture(attribute, index); },
              [&attribute](int index) { return setting(attribute, index); })) {
        layout()->addWidget(m_segments);
    }

protected:
    void display() override { m_segments->setCurrent(reading().mixed || !isEnabled() ? -1 : value<int>()); }

private:
    Segments* m_segments;
};

class ToggleField : public AttributeField {
public:
    ToggleField(Editor& editor, const Attribute& attribute, const QString& text)
        : AttributeField(editor, attribute), m_box(new QCheckBox(text)) {
        describe(m_box, key(), label());
        m_box->setFocusPolicy(Qt::TabFocus);
        m_box->setFixedHeight(kFieldHeight);
        layout()->addWidget(m_box);
        layout()->setAlignment(m_box, Qt::AlignLeft);
        connect(m_box, &QCheckBox::clicked, this,
                [this, &attribute] { commit(setting(attribute, reading().mixed || !value<bool>())); });
    }

protected:
    void display() override {
        const Qt::CheckState state = value<bool>() ? Qt::Checked : Qt::Unchecked;
        m_box->setCheckState(reading().mixed ? Qt::PartiallyChecked : state);
    }

private:
    QCheckBox* m_box;
};

} // namespace

AttributeField* newQuantityField(Editor& editor, const Attribute& attribute, Measure measure,
                                 const QString& prefix) {
    return new QuantityField(editor, attribute, measure, prefix);
}

AttributeField* newChoiceField(Editor& editor, const Attribute& attribute) {
    return new ChoiceField(editor, attribute);
}

AttributeField* newToggleField(Editor& editor, const Attribute& attribute, const QString& text) {
    return new ToggleField(editor, attribute, text);
}

} // namespace burin
