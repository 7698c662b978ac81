#include "ui/inspector/effect_fields.h"

#include "document/ranges.h"
#include "document/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/list_field.h"
#include "ui/controls/text_field.h"
#include "ui/paints/paint_picker.h"

#include <QCoreApplication>

namespace burin {
namespace {

/// One number stands for a blur's two deviations: the larger. The other keeps in proportion.
double amountOf(Vec2 deviation) { return std::max(deviation.x, deviation.y); }

Vec2 withAmount(Vec2 deviation, double amount) {
    return amountOf(deviation) > 0 ? deviation / amountOf(deviation) * amount : Vec2{amount, amount};
}

class EffectField : public AttributeField {
protected:
    EffectField(Editor& editor, const Attribute& attribute) : AttributeField(editor, attribute) {}

    NumberField* newNumber(const QString& name, const QString& label, const QString& prefix, Range range,
                           double (*get)(const Style&), void (*set)(Style&, double)) {
        auto* field = new NumberField(Measure::Length, range.minimum, range.maximum, prefix);
        describe(field, name, label);
        bind(field, [set](double number) { return [set, number](Style& style) { set(style, number); }; });
        m_numbers.emplace_back(field, get);
        return field;
    }

    void display() override {
        for (const auto& [field, get] : m_numbers)
            field->setValue(get(*reading().style), reading().differsIn(get));
    }

private:
    std::vector<std::pair<NumberField*, double (*)(const Style&)>> m_numbers;
};

class BlurField : public EffectField {
public:
    BlurField(Editor& editor, const Attribute& attribute) : EffectField(editor, attribute) {
        layout()->addWidget(newNumber(
            key(), label(), {}, ranges::kLength, [](const Style& style) { return amountOf(style.blur.deviation); },
            [](Style& style, double amount) { style.blur.deviation = withAmount(style.blur.deviation, amount); }));
    }
};

class ShadowField : public EffectField {
    Q_DECLARE_TR_FUNCTIONS(ShadowField)
public:
    ShadowField(Editor& editor, const Attribute& attribute)
        : EffectField(editor, attribute), m_color(new PaintPicker(key(), label(), PaintPicker::Form::Compact)),
          m_details(new QWidget) {
        auto* stack = new QWidget;
        layout()->addWidget(stack);
        QVBoxLayout* column = newColumn(stack, {}, kRowGap);
        column->addWidget(m_color, 0, Qt::AlignLeft);
        column->addWidget(m_details);
        QHBoxLayout* details = newRow(m_details);
        details->addWidget(newNumber(
            "shadow-x", tr("How far the shadow falls to the right"), tr("X"), ranges::kOffset,
            [](const Style& style) { return style.shadow.offset.x; },
            [](Style& style, double x) { style.shadow.offset.x = x; }));
        details->addWidget(newNumber(
            "shadow-y", tr("How far the shadow falls downwards"), tr("Y"), ranges::kOffset,
            [](const Style& style) { return style.shadow.offset.y; },
            [](Style& style, double y) { style.shadow.offset.y = y; }));
        details->addWidget(newNumber(
            "shadow-blur", tr("The shadow's blur"), tr("Blur"), ranges::kLength,
            [](const Style& style) { return amountOf(style.shadow.deviation); },
            [](Style& style, double amount) {
                style.shadow.deviation = withAmount(style.shadow.deviation, amount);
            }));
        connect(m_color, &PaintPicker::picked, this, [this](const Paint& paint, MergeToken token) {
            const Color color = isNone(paint) ? kTransparent : std::get<Color>(paint);
            commit([color](Style& style) { style.shadow.color = color; }, token);
        });
        m_color->setPaint(kBlack.faded(0.35));
    }

protected:
    void display() override {
        EffectField::display();
        const Color color = value<Shadow>().color;
        const bool mixed = reading().differsIn([](const Style& style) { return style.shadow.color; });
        m_color->setPaint(color == kTransparent ? Paint() : color, mixed);
        m_details->setVisible(mixed || color != kTransparent);
    }

private:
    PaintPicker* m_color;
    QWidget* m_details;
};

class BlendField : public ListField {
public:
    BlendField(Editor& editor, const Attribute& attribute) : ListField(editor, attribute) {}

protected:
    void display() override {
        button()->setText(reading().mixed ? AttributeField::tr("Mixed")
                                          : translated(attribute().choices[value<int>()].label));
    }

    void openList() override {
        auto* popup = new ListPopup(button(), false);
        for (const Choice& choice : attribute().choices)
            popup->add(translated(choice.label));
        open(popup, value<int>(), [this](int row) { return setting(attribute(), row); });
    }
};

} // namespace

AttributeField* newBlendField(Editor& editor, const Attribute& attribute) {
    return new BlendField(editor, attribute);
}

AttributeField* newBlurField(Editor& editor, const Attribute& attribute) {
    return new BlurField(editor, attribute);
}
AttributeField* newShadowField(Editor& editor, const Attribute& attribute) {
    return new ShadowField(editor, attribute);
}

} // namespace burin
