#include "ui/paint_picker.h"

#include "ui/color_popup.h"
#include "ui/icons.h"
#include "ui/text_field.h"

namespace burin {

PaintPicker::PaintPicker(const QString& name, const QString& label, Form form)
    : m_swatch(new Swatch(24)), m_hex(new HexField), m_alpha(new NumberField(Measure::Fraction, 0, 1)),
      m_none(newButton()) {
    describe(m_swatch, name + "-swatch", label);
    describe(m_hex, name + "-hex", tr("%1: colour in hexadecimal, or by name").arg(label));
    describe(m_alpha, name + "-alpha", tr("%1: alpha").arg(label));
    describe(m_none, name + "-none", tr("%1: none").arg(label));
    m_none->setIcon(icon("none", Tint::Muted));
    m_none->setCheckable(true);
    m_alpha->setFixedWidth(m_alpha->minimumWidth());

    QHBoxLayout* row = newRow(this, {}, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_swatch, m_hex, m_alpha, m_none})
        row->addWidget(part);
    m_hex->setHidden(form == Form::Compact);
    m_alpha->setHidden(form == Form::Compact);
    m_none->setHidden(form == Form::ColorOnly);

    connect(m_swatch, &Swatch::clicked, this, &PaintPicker::openPopup);
    connect(m_hex, &HexField::entered, this, [this](Color color) { emit picked(color, 0); });
    connect(m_alpha, &NumberField::entered, this, [this](double alpha, MergeToken token) {
        emit picked(Color{m_color.red, m_color.green, m_color.blue}.faded(alpha), token);
    });
    connect(m_none, &QAbstractButton::clicked, this,
            [this](bool none) { emit picked(none ? Paint() : m_color, 0); });
}

void PaintPicker::setPaint(const Paint& paint, bool mixed) {
    if (const auto* color = std::get_if<Color>(&paint))
        m_color = *color;
    m_swatch->setPaint(paint, mixed);
    m_none->setChecked(isNone(paint) && !mixed);
    m_hex->setColor(m_color);
    m_alpha->setValue(std::round(m_color.alpha / 2.55) / 100);
    const bool isOneColor = !mixed && std::holds_alternative<Color>(paint);
    m_alpha->setEnabled(isOneColor);
    if (!isOneColor) {
        m_hex->display({}, mixed ? tr("Mixed") : tr("None"));
        m_alpha->display({});
    }
}

void PaintPicker::openPopup() {
    auto* popup = new ColorPopup(m_swatch, m_color);
    connect(popup, &ColorPopup::picked, this,
            [this, token = newMergeToken()](Color color) { emit picked(color, token); });
    popup->open();
}

} // namespace burin
