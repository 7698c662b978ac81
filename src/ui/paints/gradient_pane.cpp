#include "ui/controls/text_field.h"
#include "ui/icons.h"
#include "ui/paints/paint_pane.h"
#include "ui/paints/paint_picker.h"
#include "ui/paints/stop_bar.h"

#include <QCoreApplication>

namespace burin {
namespace {

constexpr auto kStops = partOf<Gradient, &Gradient::stops>;

class GradientPane : public PaintPane {
    Q_DECLARE_TR_FUNCTIONS(GradientPane)
public:
    explicit GradientPane(const PaintTarget& paintTarget)
        : PaintPane(paintTarget), m_bar(new StopBar),
          m_color(new PaintPicker(target().name("stop"), tr("Stop"), PaintPicker::Form::ColorOnly)),
          m_offset(new NumberField(Measure::Fraction, 0, 1, tr("At"))) {
        target().describe(m_bar, "stops",
                          tr("Stops. Click to add one. Left and Right move it, Up and Down choose another, Insert "
                             "adds, Delete removes, and Enter picks the colour."));
        target().describe(m_offset, "stop-offset", tr("Position of the stop"));
        m_offset->setRoom(60);

        QVBoxLayout* column = newColumn(this, {}, kPaneSpacing);
        QHBoxLayout* stop = newRow(nullptr, {}, kPaneSpacing);
        QHBoxLayout* commands = newRow(nullptr, {}, 2);
        column->addWidget(m_bar);
        column->addLayout(stop);
        column->addLayout(commands);
        stop->addWidget(m_color, 1);
        stop->addWidget(m_offset);
        commands->addWidget(newChoice<Spread>("spread-", partOf<Gradient, &Gradient::spread>), 1);
        m_add = addCommand(commands, "add", tr("Add a stop"), [this] { m_bar->addStop(); });
        m_remove = addCommand(commands, "remove", tr("Remove the stop"), [this] { m_bar->removeStop(); });
        addCommand(commands, "reverse", tr("Reverse the stops"), [this] { target().commit(reverse, 0); });
        column->addLayout(newEnd<&Gradient::from>("from", tr("Start X"),
                                                  tr("Start, or centre, across the object's box"),
                                                  tr("Start, or centre, down the object's box")));
        column->addLayout(newEnd<&Gradient::to>("to", tr("End X"),
                                                tr("End, or a point on the rim, across the object's box"),
                                                tr("End, or a point on the rim, down the object's box")));

        connectStops();
        onDisplay([this] {
            const auto stops = read<Stops>(kStops);
            m_bar->setStops(*stops.value, stops.mixed);
        });
    }

private:
    static void reverse(Paint& paint) {
        if (Stops* stops = kStops(paint))
            reverseStops(*stops);
    }

    QWidget* addCommand(QLayout* row, const QString& name, const QString& label,
                        const std::function<void()>& command) {
        QToolButton* button = newButton();
        target().describe(button, "stop-" + name, label);
        button->setIcon(icon(name));
        connect(button, &QToolButton::clicked, this, command);
        row->addWidget(button);
        return button;
    }

    template <auto end>
    QLayout* newEnd(const QString& name, const QString& prefix, const QString& across, const QString& down) {
        constexpr Range kReach{-1000, 1000};
        return evenRow({
            newNumber(name + "-x", across, prefix, Measure::Fraction, kReach, partOf<Gradient, end, &Point::x>),
            newNumber(name + "-y", down, tr("Y"), Measure::Fraction, kReach, partOf<Gradient, end, &Point::y>),
        });
    }

    PaintChange recoloring(Color color) const {
        Stops stops = m_bar->stops();
        stops[m_bar->current()].color = color;
        return setting<Stops>(kStops, stops);
    }

    void connectStops() {
        connect(&target().editor, &Editor::stopPicked, this, [this](const Attribute* attribute, std::size_t stop) {
            if (attribute == &target().attribute)
                m_bar->setCurrent(stop);
        });
        connect(m_bar, &StopBar::edited, this, [this](const Stops& stops, MergeToken token) {
            target().commit(setting<Stops>(kStops, stops), token);
        });
        connect(m_bar, &StopBar::colorWanted, this, [this] {
            pickColor(m_color, m_bar->stops()[m_bar->current()].color,
                      [this](Color color) { return recoloring(color); });
        });
        connect(m_bar, &StopBar::currentChanged, this, [this] {
            const bool mixed = read<Stops>(kStops).mixed;
            const ColorStop& stop = m_bar->stops()[m_bar->current()];
            m_color->setPaint(stop.color, mixed);
            m_offset->setValue(stop.offset, mixed);
            for (QWidget* control : std::initializer_list<QWidget*>{m_color, m_offset, m_add})
                control->setEnabled(!mixed);
            m_remove->setEnabled(m_bar->canRemoveStop());
        });
        connect(m_color, &PaintPicker::picked, this, [this](const Paint& paint, MergeToken token) {
            target().commit(recoloring(std::get<Color>(paint)), token);
        });
        connect(m_offset, &NumberField::previewed, this, [this](double offset) {
            Stops stops = m_bar->stops();
            moveStop(stops, m_bar->current(), offset);
            target().preview(setting<Stops>(kStops, stops));
        });
        connect(m_offset, &NumberField::entered, m_bar, &StopBar::moveStop);
        connect(m_offset, &NumberField::abandoned, this, target().dropPreview);
    }

    StopBar* m_bar;
    PaintPicker* m_color;
    NumberField* m_offset;
    QWidget* m_add = nullptr;
    QWidget* m_remove = nullptr;
};

} // namespace

PaintPane* newGradientPane(const PaintTarget& target) { return new GradientPane(target); }

} // namespace burin
