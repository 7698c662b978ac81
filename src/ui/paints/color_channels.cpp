#include "ui/paints/color_channels.h"

#include "document/choices.h"
#include "document/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/settings.h"

#include <array>

namespace burin {
namespace {

enum Model : std::uint8_t { Rgb, Hsv, Cmy, Gray };

constexpr auto kModelSetting = "color/model";

constexpr auto kModels = std::to_array<Choice>({
    {"rgb", phrase("Color", "RGB")},
    {"hsv", phrase("Color", "HSV")},
    {"cmy", phrase("Color", "CMY")},
    {"gray", phrase("Color", "Grey")},
});

struct Channel {
    Model model;
    int place; ///< Among its model's.
    std::string_view key;
    Phrase prefix;
    Phrase label;
    Measure measure;
    double maximum;
};

constexpr auto kChannels = std::to_array<Channel>({
    {Rgb, 0, "red", phrase("Color", "R"), phrase("Color", "Red"), Measure::Number, 255},
    {Rgb, 1, "green", phrase("Color", "G"), phrase("Color", "Green"), Measure::Number, 255},
    {Rgb, 2, "blue", phrase("Color", "B"), phrase("Color", "Blue"), Measure::Number, 255},
    {Hsv, 0, "hue", phrase("Color", "H"), phrase("Color", "Hue"), Measure::Angle, 360},
    {Hsv, 1, "saturation", phrase("Color", "S"), phrase("Color", "Saturation"), Measure::Fraction, 1},
    {Hsv, 2, "value", phrase("Color", "V"), phrase("Color", "Value"), Measure::Fraction, 1},
    {Cmy, 0, "cyan", phrase("Color", "C"), phrase("Color", "Cyan"), Measure::Fraction, 1},
    {Cmy, 1, "magenta", phrase("Color", "M"), phrase("Color", "Magenta"), Measure::Fraction, 1},
    {Cmy, 2, "yellow", phrase("Color", "Y"), phrase("Color", "Yellow"), Measure::Fraction, 1},
    {Gray, 0, "gray", phrase("Color", "Level"), phrase("Color", "Grey level, from black at 0 to white at 255"),
     Measure::Number, 255},
});

/// Each from 0 to 1.
std::array<float, 3> sharesOf(const QColor& color, Model model) {
    switch (model) {
    case Rgb: return {color.redF(), color.greenF(), color.blueF()};
    case Hsv: return {std::max(color.hsvHueF(), 0.0F), color.hsvSaturationF(), color.valueF()};
    case Cmy: return {1 - color.redF(), 1 - color.greenF(), 1 - color.blueF()};
    case Gray: break;
    }
    return {0.299F * color.redF() + 0.587F * color.greenF() + 0.114F * color.blueF()};
}

QColor colorOf(const std::array<float, 3>& shares, Model model, float alpha) {
    const auto [first, second, third] = shares;
    switch (model) {
    case Rgb: return QColor::fromRgbF(first, second, third, alpha);
    case Hsv: return QColor::fromHsvF(first, second, third, alpha);
    case Cmy: return QColor::fromRgbF(1 - first, 1 - second, 1 - third, alpha);
    case Gray: break;
    }
    return QColor::fromRgbF(first, first, first, alpha);
}

} // namespace

ColorChannels::ColorChannels() : m_models(new Segments) {
    QVBoxLayout* column = newColumn(this);
    column->addWidget(m_models);
    for (const Choice& model : kModels) {
        m_models->add("model-" + toQt(model.key), translated(model.label));
        column->addWidget(m_rows.emplace_back(new QWidget));
        newRow(m_rows.back());
    }
    for (const Channel& channel : kChannels) {
        NumberField* field =
            m_fields.emplace_back(new NumberField(channel.measure, 0, channel.maximum, translated(channel.prefix)));
        describe(field, "channel-" + toQt(channel.key), translated(channel.label));
        m_rows[channel.model]->layout()->addWidget(field);
        connect(field, &NumberField::entered, this, [this, &channel](double value) {
            auto shares = sharesOf(m_color, channel.model);
            shares[channel.place] = static_cast<float>(value / channel.maximum);
            emit entered(colorOf(shares, channel.model, m_color.alphaF()));
        });
    }
    connect(m_models, &Segments::chosen, this, [this](int model) {
        settings().setValue(kModelSetting, model);
        setModel(model);
    });
    setModel(std::clamp<int>(settings().value(kModelSetting).toInt(), Rgb, Gray));
}

void ColorChannels::setColor(const QColor& color) {
    m_color = color;
    for (int i = 0; i < m_fields.size(); ++i) {
        const Channel& channel = kChannels[i];
        const double step = stepOf(channel.measure);
        m_fields[i]->setValue(std::round(sharesOf(color, channel.model)[channel.place] * channel.maximum / step) *
                              step);
    }
}

void ColorChannels::setModel(int model) {
    m_models->setCurrent(model);
    for (QWidget* row : std::as_const(m_rows))
        row->hide();
    m_rows[model]->show();
}

} // namespace burin
