#include "ui/paints/paint_picker.h"

#include "document/palette_links.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"
#include "ui/paints/color_popup.h"
#include "ui/palette/palette_panel.h"

namespace burin {
namespace {

Color withAlpha(Color color, double alpha) { return Color{color.red, color.green, color.blue}.faded(alpha); }

/// To a whole percentage.
double alphaOf(Color color) { return std::round(color.alpha / 2.55) / 100; }

PaintChange replacing(Paint other) {
    return [other = std::move(other)](Paint& paint) { paint = other; };
}

} // namespace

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
    connect(m_hex, &HexField::entered, this, [this](Color typed) {
        const bool keepsAlpha = typed.alpha == m_color.alpha;
        const auto retint = [=](Paint& paint) {
            const auto* own = std::get_if<Color>(&paint);
            paint = keepsAlpha && own && own->alpha > 0 ? withAlpha(typed, own->alpha / 255.0) : typed;
        };
        pick(retint, 0);
    });
    connect(m_alpha, &NumberField::entered, this, [this](double alpha, MergeToken token) {
        const auto fade = [alpha](Paint& paint) {
            if (auto* own = std::get_if<Color>(&paint))
                *own = withAlpha(*own, alpha);
        };
        pick(fade, token);
    });
    connect(m_none, &QAbstractButton::clicked, this,
            [this](bool none) { pick(replacing(none ? Paint() : validated(m_color, *paletteAt(*this))), 0); });
}

void PaintPicker::pick(const PaintChange& change, MergeToken token) {
    Paint paint = m_color;
    change(paint);
    emit picked(paint, token);
    emit changed(change, token);
}

void PaintPicker::setPaints(std::span<const Paint> paints) {
    const bool mixed = std::ranges::count(paints, paints.front()) < std::ssize(paints);
    setPaint(paints.front(), mixed);
    bool isOneTint = true;
    bool isOneAlpha = true;
    for (const Paint& paint : paints) {
        const auto* color = std::get_if<Color>(&paint);
        if (!color)
            return;
        isOneTint &= withAlpha(*color, 1) == withAlpha(m_color, 1);
        isOneAlpha &= color->alpha == m_color.alpha;
    }
    if (isOneTint && mixed)
        m_hex->setColor(m_color);
    m_alpha->setEnabled(true);
    m_alpha->setValue(alphaOf(m_color), !isOneAlpha);
}

void PaintPicker::setPaint(const Paint& paint, bool mixed) {
    if (const auto* color = std::get_if<Color>(&paint))
        m_color = *color;
    m_swatch->setPaint(paint, mixed);
    m_none->setChecked(isNone(paint) && !mixed);
    showColor();
    m_alpha->setValue(alphaOf(m_color));
    const bool isOneColor = !mixed && std::holds_alternative<Color>(paint);
    m_alpha->setEnabled(isOneColor);
    if (!isOneColor) {
        m_hex->display({}, mixed ? tr("Mixed") : tr("None"));
        m_alpha->display({});
    }
}

void PaintPicker::showColor() {
    m_hex->setColor(m_color);
    const Shared<Palette> entries = paletteAt(*this);
    if (const PaletteEntry* entry = entryOf(m_color, *entries); entry && !entry->name.isEmpty())
        m_hex->display(labelOf(*entry));
}

void PaintPicker::openPopup() {
    auto* popup = new ColorPopup(m_swatch, m_color);
    connect(popup, &ColorPopup::picked, this,
            [this, token = newMergeToken()](Color color) { pick(replacing(color), token); });
    popup->open();
}

} // namespace burin
