#include "ui/plain_fields.h"

#include "document/wording.h"
#include "ui/controls.h"
#include "ui/conversions.h"
#include "ui/specimens.h"
#include "ui/text_field.h"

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
        connect(m_field, &NumberField::previewed, this,
                [this, &attribute](double value) { preview(setting(attribute, value)); });
        connect(m_field, &NumberField::entered, this,
                [this, &attribute](double value, MergeToken token) { commit(setting(attribute, value), token); });
        connect(m_field, &NumberField::abandoned, this, &QuantityField::dropPreview);
    }

protected:
    void display() override { m_field->setValue(value<double>(), reading().mixed); }

private:
    NumberField* m_field;
};

class ChoiceField : public AttributeField {
public:
    ChoiceField(Editor& editor, const Attribute& attribute) : AttributeField(editor, attribute) {
        auto* frame = new QFrame;
        frame->setProperty("role", "segments");
        layout()->addWidget(frame);
        QHBoxLayout* row = newRow(frame, QMargins() + 1, 0);
        for (const Choice& choice : attribute.choices) {
            const int index = static_cast<int>(m_buttons.size());
            QToolButton* button = m_buttons.emplace_back(newButton(kFieldHeight - 4));
            describe(button, key() + '-' + toQt(choice.key), translated(choice.label));
            button->setText(translated(choice.label));
            button->setIcon(choicePicture(attribute, index));
            button->setIconSize(kChoicePictureSize);
            button->setCheckable(true);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            row->addWidget(button);
            connect(button, &QToolButton::clicked, this,
                    [this, &attribute, index] { commit(setting(attribute, index)); });
        }
    }

protected:
    void display() override {
        for (int index = 0; index < std::ssize(m_buttons); ++index)
            m_buttons[index]->setChecked(!reading().mixed && index == value<int>());
    }

private:
    std::vector<QToolButton*> m_buttons;
};

class ToggleField : public AttributeField {
public:
    ToggleField(Editor& editor, const Attribute& attribute)
        : AttributeField(editor, attribute), m_box(new QCheckBox) {
        describe(m_box, key(), label());
        layout()->addWidget(m_box);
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

AttributeField* newToggleField(Editor& editor, const Attribute& attribute) {
    return new ToggleField(editor, attribute);
}

} // namespace burin
