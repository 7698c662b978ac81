#include "ui/attribute_field.h"

#include "document/wording.h"
#include "editor/dash_presets.h"
#include "text/fonts.h"
#include "ui/conversions.h"
#include "ui/drop_list.h"
#include "ui/paint_picker.h"
#include "ui/specimens.h"
#include "ui/text_field.h"

#include <QCheckBox>

namespace burin {
namespace {

class QuantityField : public AttributeField {
public:
    QuantityField(Editor& editor, const Attribute& attribute, Measure measure)
        : AttributeField(editor, attribute),
          m_field(new NumberField(measure, attribute.minimum, attribute.maximum)) {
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

class PaintField : public AttributeField {
public:
    PaintField(Editor& editor, const Attribute& attribute, bool compact)
        : AttributeField(editor, attribute),
          m_picker(new PaintPicker(key(), sectionTitle(attribute.section),
                                   compact ? PaintPicker::Form::Compact : PaintPicker::Form::Full)) {
        layout()->addWidget(m_picker);
        connect(m_picker, &PaintPicker::picked, this, [this, &attribute](const Paint& paint, MergeToken token) {
            commit(setting(attribute, paint), token);
        });
    }

protected:
    void display() override { m_picker->setPaint(value<Paint>(), reading().mixed); }

private:
    PaintPicker* m_picker;
};

/// A button that opens a list, whose rows preview as the pointer passes them.
class ListField : public AttributeField {
protected:
    ListField(Editor& editor, const Attribute& attribute)
        : AttributeField(editor, attribute), m_button(new DropButton) {
        describe(m_button, key(), label());
        layout()->addWidget(m_button);
        connect(m_button, &DropButton::clicked, this, [this] { openList(); });
    }

    virtual void openList() = 0;

    DropButton* button() const { return m_button; }

    void open(ListPopup* popup, std::ptrdiff_t row, const std::function<StyleChange(int)>& changeFor) {
        connect(popup, &ListPopup::previewed, this, [this, changeFor](int at) { preview(changeFor(at)); });
        connect(popup, &ListPopup::chosen, this, [this, changeFor](int at) { commit(changeFor(at)); });
        connect(popup, &ListPopup::closed, this, &ListField::dropPreview);
        popup->openAt(reading().mixed ? -1 : static_cast<int>(row));
    }

private:
    DropButton* m_button;
};

class DashField : public ListField {
public:
    DashField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {
        button()->setIconSize(kDashPictureSize);
    }

protected:
    void display() override {
        button()->setText(reading().mixed ? AttributeField::tr("Mixed") : QString());
        button()->setIcon(dashPicture(reading().style->stroke));
    }

    void openList() override {
        constexpr int kLength = 104;
        auto* popup = new ListPopup(button(), false, {kLength + 2 * kGap, kDashPictureSize.height()});
        for (const DashPreset& preset : dashPresets())
            popup->add(translated(preset.label), dashPicture({.dash = preset.dashFor({})}, kLength));
        const DashPreset* current = presetOf(reading().style->stroke);
        open(popup, current ? current - dashPresets().data() : -1, [](int row) {
            return [row](Style& style) { style.stroke.dash = dashPresets()[row].dashFor(style.stroke); };
        });
    }
};

/// Lists the shapes of a pen or an arrowhead.
template <class Held, class Value = Held>
class ShapeField : public ListField {
public:
    ShapeField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    static Value valueOf(const Held& held) { return *Shared<Value>(held); }
    int index() const { return static_cast<int>(valueOf(value<Held>()).shape); }

    void display() override {
        button()->setText(reading().mixed ? AttributeField::tr("Mixed")
                                          : translated(choicesOf(Value{}.shape)[index()].label));
    }

    void openList() override {
        auto* popup = new ListPopup(button(), false);
        for (const Choice& choice : choicesOf(Value{}.shape))
            popup->add(translated(choice.label));
        open(popup, index(), [this](int row) {
            return setting(attribute(), Held(Value{static_cast<decltype(Value::shape)>(row)}));
        });
    }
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

class FontField : public ListField {
public:
    FontField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    void display() override { button()->setText(reading().mixed ? AttributeField::tr("Mixed") : value<QString>()); }

    void openList() override {
        auto* popup = new ListPopup(button(), true);
        const QStringList families = text::families();
        for (const QString& family : families)
            popup->add(family);
        open(popup, families.indexOf(value<QString>()),
             [this, families](int row) { return setting(attribute(), families[row]); });
    }
};

} // namespace

AttributeField* AttributeField::create(Editor& editor, const Attribute& attribute, bool compact) {
    using enum Attribute::Kind;
    switch (attribute.kind) {
    case Length: return new QuantityField(editor, attribute, Measure::Length);
    case Number: return new QuantityField(editor, attribute, Measure::Number);
    case Fraction: return new QuantityField(editor, attribute, Measure::Fraction);
    case Choice: return new ChoiceField(editor, attribute);
    case FontFamily: return new FontField(editor, attribute);
    case Paint: return new PaintField(editor, attribute, compact);
    case Toggle: return new ToggleField(editor, attribute);
    case Pen: return new ShapeField<Shared<burin::Pen>, burin::Pen>(editor, attribute);
    case Arrowhead: return new ShapeField<burin::Arrowhead>(editor, attribute);
    case Dash: break;
    }
    return new DashField(editor, attribute);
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
