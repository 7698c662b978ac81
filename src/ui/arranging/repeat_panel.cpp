#include "ui/arranging/repeat_panel.h"

#include "document/ranges.h"
#include "ui/controls/controls.h"
#include "ui/controls/segments.h"
#include "ui/controls/text_field.h"

#include <QCheckBox>

namespace burin {

using Kind = Repetition::Kind;

RepeatPanel::RepeatPanel(Editor& editor)
    : AdjustingPanel(editor, tr("Repeat"), "repeat"), m_kinds(new Segments),
      m_turns(new QCheckBox(tr("Turn the copies"))) {
    using enum Measure;
    constexpr Range kCount{1, limits::kFarthest};
    m_kinds->add("repeat-row", tr("Row"));
    m_kinds->add("repeat-grid", tr("Grid"));
    m_kinds->add("repeat-circle", tr("Circle"));
    connect(m_kinds, &Segments::chosen, this, [this](int index) {
        choose(static_cast<Kind>(index));
        apply();
    });
    addRow({}, {m_kinds});

    QWidget* count = newField("count", {}, tr("How many, with the original; in a grid, how many across"), Number,
                              kCount, m_count);
    m_rowsField = newField("rows", tr("Rows"), tr("How many down"), Number, kCount, m_rowCount);
    m_sweepField = newField("sweep", tr("Over"), tr("The angle from the first to the last, clockwise"), Angle,
                            ranges::kTurn, m_repetition.sweep.degrees);
    addRow(tr("Count"), {count, m_rowsField, m_sweepField});
    m_stepRow = addRow(
        tr("Step"),
        {newField("x", tr("X"), tr("From one to the next, across"), Length, ranges::kOffset, m_repetition.step.x),
         newField("y", tr("Y"), tr("From one to the next, down"), Length, ranges::kOffset, m_repetition.step.y)});
    m_centerRow = addRow(tr("Centre"), {newField("center-x", tr("X"), tr("Centre of the circle: X"), Length,
                                                 ranges::kOffset, m_repetition.center.x),
                                        newField("center-y", tr("Y"), tr("Centre of the circle: Y"), Length,
                                                 ranges::kOffset, m_repetition.center.y)});
    describe(m_turns, "repeat-turns", tr("Turn each copy with the circle"));
    m_turns->setFocusPolicy(Qt::TabFocus);
    connect(m_turns, &QCheckBox::clicked, this, [this](bool turns) {
        m_repetition.turnsCopies = turns;
        apply();
    });
    m_turnsRow = addRow(" ", {m_turns});
    addButtons();
}

void RepeatPanel::start() {
    m_bounds = editor().selectionBounds().isNull() ? Rect{0, 0, 0, 0} : editor().selectionBounds();
    choose(base().pivot ? Kind::Circle : Kind::Row);
}

void RepeatPanel::choose(Kind kind) {
    // Side by side with a little room between, in round numbers of the drawing's unit where they are fine enough.
    const double side = std::max({m_bounds.width(), m_bounds.height(), 1.0});
    const double unit = base().document.units.size();
    const double grain = unit * std::pow(10, std::min(0.0, std::floor(std::log10(side / unit / 4))));
    const auto stepFor = [&](double length) { return std::ceil((length + side / 4) / grain) * grain; };
    m_repetition = {.kind = kind,
                    .step = {stepFor(m_bounds.width()), kind == Kind::Grid ? stepFor(m_bounds.height()) : 0},
                    .center = base().pivot.value_or(m_bounds.center() + Vec2{0, stepFor(side)})};
    m_count = kind == Kind::Circle ? 6 : 3;
    m_rowCount = 3;
}

std::optional<State> RepeatPanel::result() const {
    Repetition repetition = m_repetition;
    repetition.count = static_cast<int>(std::lround(m_count));
    repetition.rows = static_cast<int>(std::lround(m_rowCount));
    return repeated(base(), repetition, m_bounds.center());
}

void RepeatPanel::refuse() {
    emit editor().message(
        tr("One repeat makes at most %L1 objects, counting those in groups.").arg(limits::kCopies));
}

void RepeatPanel::display() {
    const Kind kind = m_repetition.kind;
    m_kinds->setCurrent(static_cast<int>(kind));
    m_rowsField->setVisible(kind == Kind::Grid);
    m_stepRow->setVisible(kind != Kind::Circle);
    for (QWidget* widget : {m_sweepField, m_centerRow, m_turnsRow})
        widget->setVisible(kind == Kind::Circle);
    m_turns->setChecked(m_repetition.turnsCopies);
}

} // namespace burin
