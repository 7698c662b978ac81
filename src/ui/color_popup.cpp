#include "ui/color_popup.h"

#include "ui/conversions.h"
#include "ui/text_field.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

enum Channel : std::uint8_t { Hue, Saturation, Value, Alpha };

constexpr int kKnobRadius = 7;

QColor fromHsva(const std::array<float, 4>& hsva) {
    return QColor::fromHsvF(hsva[Hue], hsva[Saturation], hsva[Value], hsva[Alpha]);
}

} // namespace

/// A strip that sets one channel from left to right. That of the saturation is tall, and sets the value too.
class ColorPopup::Area : public QWidget {
public:
    Area(ColorPopup& popup, Channel channel, const QString& name, const QString& label)
        : m_popup(popup), m_channel(channel) {
        describe(this, name, label);
        setFixedSize(232, isSquare() ? 164 : 2 * kKnobRadius + 4);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { moveKnob(event->position()); }
    void mouseMoveEvent(QMouseEvent* event) override { moveKnob(event->position()); }

    void keyPressEvent(QKeyEvent* event) override {
        const auto along = [&](int less, int more) {
            return 2.0 * (event->key() == more) - 2.0 * (event->key() == less);
        };
        const QPointF step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
        if (step.isNull())
            QWidget::keyPressEvent(event);
        else
            moveKnob(knob() + step);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const QRectF face = isSquare() ? track() : track().adjusted(0, -5, 0, 5);
        for (const QBrush& brush : {checkerboard(5), QBrush(across()), QBrush(shade())}) {
            painter.setBrush(brush);
            painter.drawRoundedRect(face, 5, 5);
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(hasFocus() ? theme().accent : theme().muted, 4));
        painter.drawEllipse(knob(), kKnobRadius - 1, kKnobRadius - 1);
        painter.setPen(QPen(Qt::white, 2.5));
        painter.drawEllipse(knob(), kKnobRadius - 1, kKnobRadius - 1);
    }

private:
    bool isSquare() const { return m_channel == Saturation; }

    /// Where the middle of the knob can go.
    QRectF track() const { return QRectF(rect()).marginsRemoved(QMarginsF() + (kKnobRadius + 2)); }

    QPointF knob() const {
        const Hsva& hsva = m_popup.m_hsva;
        return track().bottomLeft() + QPointF(hsva[m_channel] * track().width(), -hsva[Value] * track().height());
    }

    void moveKnob(QPointF to) {
        const auto share = [](double part, double whole) {
            return static_cast<float>(std::clamp(part / whole, 0.0, 1.0));
        };
        Hsva& hsva = m_popup.m_hsva;
        hsva[m_channel] = share(to.x() - track().left(), track().width());
        if (isSquare())
            hsva[Value] = share(track().bottom() - to.y(), track().height());
        if (m_channel != Alpha && hsva[Alpha] == 0)
            hsva[Alpha] = 1;
        m_popup.pick();
    }

    QLinearGradient across() const {
        QLinearGradient gradient(track().topLeft(), track().topRight());
        Hsva hsva = m_channel == Alpha ? m_popup.m_hsva : Hsva{m_popup.m_hsva[Hue], 1, 1, 1};
        for (int sixth = 0; sixth <= 6; ++sixth) {
            hsva[m_channel] = static_cast<float>(sixth) / 6;
            gradient.setColorAt(hsva[m_channel], fromHsva(hsva));
        }
        return gradient;
    }

    QLinearGradient shade() const {
        QLinearGradient gradient(0, track().top(), 0, height() - track().top());
        gradient.setStops({{0, Qt::transparent}, {1, isSquare() ? Qt::black : Qt::transparent}});
        return gradient;
    }

    ColorPopup& m_popup;
    Channel m_channel;
};

ColorPopup::ColorPopup(QWidget* anchor, Color color)
    : Popup(anchor), m_hex(new HexField), m_alpha(new NumberField(Measure::Fraction, 0, 1, tr("Alpha"))) {
    setObjectName("colorPopup");
    describe(m_hex, "popupHex", tr("Colour in hexadecimal, or by name"));
    describe(m_alpha, "popupAlpha", tr("Alpha"));

    QVBoxLayout* column = newColumn(this, {4, 4, 4, 12}, 2);
    auto* square = new Area(*this, Saturation, "saturationValue", tr("Saturation and value"));
    column->addWidget(square);
    column->addWidget(new Area(*this, Hue, "hue", tr("Hue")));
    column->addWidget(new Area(*this, Alpha, "alpha", tr("Alpha")));
    QHBoxLayout* digits = newRow(nullptr, {9, kGap, 9, 0});
    column->addLayout(digits);
    digits->addWidget(m_hex);
    digits->addWidget(m_alpha);
    square->setFocus();

    connect(m_hex, &HexField::entered, this, [this](Color typed) {
        setColor(typed);
        pick();
    });
    connect(m_alpha, &NumberField::entered, this, [this](double alpha) {
        m_hsva[Alpha] = static_cast<float>(alpha);
        pick();
    });
    setColor(color);
    refresh();
}

Color ColorPopup::color() const { return fromQt(fromHsva(m_hsva)); }

void ColorPopup::setColor(Color color) {
    const QColor given = toQt(color);
    m_hsva = {given.hsvHueF() < 0 ? m_hsva[Hue] : given.hsvHueF(), given.hsvSaturationF(), given.valueF(),
              given.alphaF()};
}

void ColorPopup::refresh() {
    m_hex->setColor(color());
    m_alpha->setValue(std::round(m_hsva[Alpha] * 100) / 100);
    update();
}

void ColorPopup::pick() {
    refresh();
    emit picked(color());
}

} // namespace burin
