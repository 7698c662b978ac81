#include "ui/inspector/text_panel.h"

#include "document/wording.h"
#include "editor/typing/text_switches.h"
#include "ui/controls/controls.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/inspector/font_field.h"
#include "ui/inspector/plain_fields.h"

namespace burin {
namespace {

class SwitchField : public AttributeField {
public:
    SwitchField(Editor& editor, const TextSwitch& what)
        : AttributeField(editor, what.attribute()), m_switch(what), m_button(newButton(kFieldHeight - 4)) {
        const QString name = translated(what.label);
        const QString keys = QKeySequence(what.shortcut).toString(QKeySequence::NativeText);
        describe(m_button, toQt(what.key), keys.isEmpty() ? name : TextPanel::tr("%1 (%2)").arg(name, keys));
        m_button->setIcon(icon(toQt(what.key)));
        m_button->setCheckable(true);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout()->addWidget(m_button);
        connect(m_button, &QToolButton::clicked, this, [this] { commit(m_switch.flipping(reading())); });
    }

protected:
    void display() override { m_button->setChecked(m_switch.isOn(reading())); }

private:
    const TextSwitch& m_switch;
    QToolButton* m_button;
};

QWidget* newSwitches(Editor& editor, std::initializer_list<std::string_view> keys) {
    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    QHBoxLayout* row = newRow(frame, QMargins() + 1, 0);
    for (const std::string_view key : keys)
        row->addWidget(new SwitchField(editor, *std::ranges::find(textSwitches(), key, &TextSwitch::key)), 1);
    return frame;
}

} // namespace

TextPanel::TextPanel(Editor& editor) : m_editor(editor) {}

void TextPanel::build() {
    m_content = new QWidget;
    newColumn(m_content, {}, 4);
    const auto field = [&](std::string_view key) { return AttributeField::create(m_editor, *findAttribute(key)); };
    const auto number = [&](std::string_view key, Measure measure, const QString& prefix) {
        return newQuantityField(m_editor, *findAttribute(key), measure, prefix);
    };
    addRow({{field("font"), 7}, {field("font-size"), 3}});
    addRow({{newWeightField(m_editor, *findAttribute("font-weight")), 4},
            {newSwitches(m_editor, {"bold", "italic", "underline", "strike-through"}), 4},
            {newSwitches(m_editor, {"subscript", "superscript"}), 2}});
    addRow({{field("text-align"), 5}, {field("text-anchor"), 4}});
    addRow({{number("width-scale", Measure::Fraction, tr("Width")), 8},
            {number("slant", Measure::Angle, tr("Slant")), 7},
            {number("text-rotation", Measure::Angle, tr("Turn")), 7}});
    addRow({{number("letter-spacing", Measure::Length, tr("Letter gap")), 6},
            {number("line-spacing", Measure::Fraction, tr("Line spacing")), 7}});
    addRow({{number("word-spacing", Measure::Length, tr("Word gap")), 9},
            {number("baseline-shift", Measure::Length, tr("Raise")), 7},
            {newSwitches(m_editor, {"small-caps", "kerning"}), 4}});
    addRow({{number("wrap-width", Measure::Length, tr("Wrap")), 7},
            {field("language"), 8},
            {newSwitches(m_editor, {"vertical"}), 2}});
    addRow({{number("path-offset", Measure::Length, tr("Offset along the path")), 15},
            {newSwitches(m_editor, {"path-flip"}), 2}});
    add(m_content);
    m_content->show();
}

void TextPanel::addRow(std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* widget = new QWidget;
    m_content->layout()->addWidget(widget);
    QHBoxLayout* row = newRow(widget);
    for (const auto& [part, share] : parts) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(part, share);
    }
    const auto fields = widget->findChildren<AttributeField*>();
    m_rows.push_back({widget, {fields.begin(), fields.end()}});
}

bool TextPanel::refresh(const Readings& readings) {
    if (!m_content && readings[findAttribute("font") - attributes().data()])
        build();
    bool isUsed = false;
    for (const Row& row : m_rows) {
        bool applies = false;
        for (AttributeField* field : row.fields)
            applies |= field->refresh(readings);
        row.widget->setVisible(applies);
        isUsed |= applies;
    }
    return isUsed;
}

} // namespace burin
