#include "ui/paints/color_popup.h"

#include "document/palette_links.h"
#include "ui/controls/swatch.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/icons.h"
#include "ui/paints/color_channels.h"
#include "ui/palette/entry_grid.h"
#include "ui/palette/palette_panel.h"
#include "ui/settings.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace burin {
namespace {

enum Channel : std::uint8_t { Hue, Saturation, Value, Alpha };

constexpr int kKnobRadius = 7;
constexpr int kRecentColors = 10;
constexpr auto kRecentSetting = "color/recent";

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
        setFixedSize(232, isSquare() ? 150 : 2 * kKnobRadius + 4);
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
    : Popup(anchor), m_palette(paletteAt(*anchor)), m_exactly(validated(color, *m_palette)), m_hex(new HexField),
      m_alpha(new NumberField(Measure::Fraction, 0, 1, tr("Alpha"))), m_channels(new ColorChannels),
      m_eyedropper(newButton()), m_entries(new EntryGrid(20, 3)), m_link(newLabel()), m_unlink(newButton(20)),
      m_loupe(Loupe::of(*anchor)) {
    setObjectName("colorPopup");
    describe(m_hex, "popupHex", tr("Colour in hexadecimal, or by name"));
    describe(m_alpha, "popupAlpha", tr("Alpha"));
    describe(m_eyedropper, "popupEyedropper", tr("Take a colour from the drawing"));
    m_eyedropper->setIcon(icon("eyedropper"));
    m_eyedropper->setCheckable(true);
    m_eyedropper->setEnabled(!m_loupe.isNull());

    QVBoxLayout* column = newColumn(this, {4, 4, 4, 12}, 2);
    auto* square = new Area(*this, Saturation, "saturationValue", tr("Saturation and value"));
    column->addWidget(square);
    column->addWidget(new Area(*this, Hue, "hue", tr("Hue")));
    column->addWidget(new Area(*this, Alpha, "alpha", tr("Alpha")));
    QVBoxLayout* lower = newColumn(nullptr, {9, kGap, 9, 0});
    column->addLayout(lower);
    QHBoxLayout* digits = newRow();
    lower->addLayout(digits);
    lower->addWidget(m_channels);
    lower->addLayout(newRecentRow());
    lower->addWidget(newPaletteRows());
    digits->addWidget(m_eyedropper);
    digits->addWidget(m_hex);
    digits->addWidget(m_alpha);
    square->setFocus();

    connect(m_hex, &HexField::entered, this, [this](Color typed) { take(toQt(typed)); });
    connect(m_channels, &ColorChannels::entered, this, [this](QColor typed) {
        // A colour that is typed is meant to be seen.
        typed.setAlpha(typed.alpha() == 0 ? 255 : typed.alpha());
        take(typed);
    });
    connect(m_eyedropper, &QToolButton::clicked, this, &ColorPopup::setSampling);
    connect(m_alpha, &NumberField::entered, this, [this](double alpha) {
        m_hsva[Alpha] = static_cast<float>(alpha);
        pick();
    });
    setColor(toQt(color));
    refresh();
}

QLayout* ColorPopup::newRecentRow() {
    QHBoxLayout* row = newRow(nullptr, {}, 0);
    const QStringList names = settings().value(kRecentSetting).toStringList();
    for (const QString& name : names.mid(0, kRecentColors)) {
        const QColor color = QColor::fromString(name);
        auto* swatch = new Swatch(21);
        describe(swatch, "recent-" + QString::number(row->count()),
                 tr("Recent colour %1").arg(color.name().toUpper()));
        swatch->setPaint(fromQt(color));
        connect(swatch, &Swatch::clicked, this, [this, color] { take(color); });
        row->addWidget(swatch);
    }
    row->addStretch();
    return row;
}

QWidget* ColorPopup::newPaletteRows() {
    describe(m_unlink, "popupUnlink", tr("Keep this colour, and stop following the entry"));
    m_unlink->setText(tr("Unlink"));
    m_link->setObjectName("popupLink");
    m_link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_link->setFixedHeight(m_unlink->height());
    m_entries->setObjectName("popupEntries");
    m_entries->setFixedWidth(214);
    m_entries->setEntries(m_palette);
    m_entries->doItemsLayout();
    connect(m_entries, &EntryGrid::chosen, this, [this](int index) { takeExactly(following(*m_palette, index)); });
    connect(m_unlink, &QToolButton::clicked, this, [this] { takeExactly(direct(color())); });

    auto* rows = new QWidget(this);
    QHBoxLayout* heading = newRow();
    heading->addWidget(m_link, 1);
    heading->addWidget(m_unlink);
    QVBoxLayout* column = newColumn(rows, {}, 2);
    column->addLayout(heading);
    column->addWidget(m_entries);
    rows->setHidden(m_palette->empty());
    return rows;
}

void ColorPopup::setSampling(bool sampling) {
    // A popup has the mouse wherever it goes, so the canvas and its tool hear nothing of this.
    m_eyedropper->setChecked(sampling);
    setMouseTracking(sampling);
    setCursor(sampling ? Qt::CrossCursor : Qt::ArrowCursor);
    if (m_loupe)
        m_loupe->hide();
}

void ColorPopup::mouseMoveEvent(QMouseEvent* event) {
    if (m_eyedropper->isChecked())
        m_loupe->lookAt(event->globalPosition());
}

void ColorPopup::mousePressEvent(QMouseEvent* event) {
    if (!m_eyedropper->isChecked() || rect().contains(event->position().toPoint())) {
        Popup::mousePressEvent(event);
        return;
    }
    if (const auto color = m_loupe->lookAt(event->globalPosition()); color && event->button() == Qt::LeftButton)
        takeExactly(validated(*color, *m_palette));
    setSampling(false);
}

void ColorPopup::keyPressEvent(QKeyEvent* event) {
    if (m_eyedropper->isChecked() && event->key() == Qt::Key_Escape)
        setSampling(false);
    else
        Popup::keyPressEvent(event);
}

void ColorPopup::hideEvent(QHideEvent* event) {
    setSampling(false);
    if (m_hasPicked && color().entry == 0) {
        const QString name = toQt(color()).name(QColor::HexArgb);
        QStringList names = settings().value(kRecentSetting).toStringList();
        names.removeAll(name);
        names.prepend(name);
        settings().setValue(kRecentSetting, names.mid(0, kRecentColors));
    }
    Popup::hideEvent(event);
}

Color ColorPopup::color() const { return m_exactly.value_or(fromQt(fromHsva(m_hsva))); }

void ColorPopup::setColor(const QColor& color) {
    m_hsva = {color.hsvHueF() < 0 ? m_hsva[Hue] : color.hsvHueF(), color.hsvSaturationF(), color.valueF(),
              color.alphaF()};
}

void ColorPopup::take(const QColor& color) {
    setColor(color);
    pick();
}

void ColorPopup::takeExactly(Color color) {
    setColor(toQt(color));
    pick(color);
}

void ColorPopup::refresh() {
    const PaletteEntry* entry = entryOf(color(), *m_palette);
    m_entries->setCurrent(color().entry - 1);
    m_link->setText(entry ? tr("Follows “%1”").arg(labelOf(*entry)) : tr("Palette"));
    m_unlink->setVisible(entry != nullptr);
    m_hex->setColor(color());
    m_channels->setColor(fromHsva(m_hsva));
    m_alpha->setValue(std::round(m_hsva[Alpha] * 100) / 100);
    update();
}

void ColorPopup::pick(std::optional<Color> exactly) {
    m_exactly = exactly;
    m_hasPicked = true;
    refresh();
    emit picked(color());
}

} // namespace burin
