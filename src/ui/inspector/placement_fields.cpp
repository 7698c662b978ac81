#include "ui/inspector/placement_fields.h"

#include "document/ranges.h"
#include "document/wording.h"
#include "editor/arranging/aligning.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/icons.h"

#include <QGridLayout>

namespace burin {
namespace {

constexpr int kLockWidth = 18;
constexpr int kLastColumnWidth = 104;

/// The heading names the unit, which leaves a narrow field room for its digits.
void showLength(NumberField* field, double length, Units units) {
    const double steps = units.size() > 10 ? 1000 : 100;
    field->setUnits(units);
    field->setValue(length);
    field->display(spelled(std::round(length / units.size() * steps) / steps, Measure::Number));
}

} // namespace

PlacementFields::PlacementFields(Editor& editor, QWidget* opacity)
    : m_editor(editor), m_lock(newButton(kLockWidth, 12)) {
    const auto length = [](double least, const QString& prefix) {
        return new NumberField(Measure::Length, least, limits::kFarthest, prefix);
    };
    m_x = length(-limits::kFarthest, tr("X"));
    m_y = length(-limits::kFarthest, tr("Y"));
    m_angle = new NumberField(Measure::Angle, ranges::kTurn.minimum, ranges::kTurn.maximum, tr("∠"));
    m_width = length(0, tr("W"));
    m_height = length(0, tr("H"));
    describe(m_x, "place-x", tr("Left edge of the selection"));
    describe(m_y, "place-y", tr("Top edge of the selection"));
    describe(m_angle, "place-angle", tr("Angle of the selection, clockwise"));
    describe(m_width, "place-width", tr("Width of the selection, without its stroke"));
    describe(m_height, "place-height", tr("Height of the selection, without its stroke"));
    describe(m_lock, "keep-proportions", tr("Keep the proportions"));
    m_lock->setCheckable(true);
    m_lock->setIcon(icon("link", Tint::Muted));
    m_lock->setFixedWidth(kLockWidth);

    bind(m_x, tr("Move"),
         [this](double x) { return mappedBy(Transform::translation({x - m_editor.selectionBounds().left, 0})); });
    bind(m_y, tr("Move"),
         [this](double y) { return mappedBy(Transform::translation({0, y - m_editor.selectionBounds().top})); });
    bind(m_angle, tr("Rotate"), [this](double degrees) {
        return mappedBy(
            Transform::rotation(Angle{degrees} - selectionFrame(m_editor).angle).about(pivotOf(m_editor)));
    });
    bind(m_width, tr("Scale"),
         [this](double side) { return resized(m_editor, Axis::X, side, m_lock->isChecked()); });
    bind(m_height, tr("Scale"),
         [this](double side) { return resized(m_editor, Axis::Y, side, m_lock->isChecked()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(kRowGap);
    grid->addWidget(m_x, 0, 0);
    grid->addWidget(m_y, 0, 2);
    grid->addWidget(m_angle, 0, 4);
    grid->addWidget(m_width, 1, 0);
    grid->addWidget(m_lock, 1, 1);
    grid->addWidget(m_height, 1, 2);
    grid->addWidget(opacity, 1, 4);
    m_alignments = newAlignments();
    grid->addWidget(m_alignments, 2, 0, 1, 5);
    grid->setColumnMinimumWidth(3, kGap);
    grid->setColumnMinimumWidth(4, kLastColumnWidth);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
}

void PlacementFields::bind(NumberField* field, const QString& step, const Edit& edit) {
    connect(field, &NumberField::previewed, this, [this, edit](double value) {
        m_editor.dropPreview();
        if (auto state = edit(value))
            m_editor.preview(std::move(*state));
    });
    connect(field, &NumberField::entered, this, [this, step, edit](double value, MergeToken token) {
        m_editor.dropPreview();
        if (auto state = edit(value))
            m_editor.apply(step, std::move(*state), token);
        else
            refuseTransform(m_editor);
    });
    connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
}

std::optional<State> PlacementFields::mappedBy(const Transform& map) const {
    if (!selectionFrame(m_editor).survives(map))
        return std::nullopt;
    return transformed(m_editor.committed(), map);
}

QWidget* PlacementFields::newAlignments() {
    auto* widget = new QWidget;
    QHBoxLayout* row = newRow(widget, {}, 0);
    for (const Alignment& alignment : alignments()) {
        QToolButton* button = m_alignButtons.emplace_back(newButton(kFieldHeight, 18));
        describe(button, alignment.name, translated(alignment.label));
        button->setIcon(icon(alignment.icon));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, &alignment] { alignSelection(m_editor, alignment); });
        row->addWidget(button);
    }
    return widget;
}

void PlacementFields::refresh() {
    const Rect bounds = m_editor.selectionBounds();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_x, m_y, m_angle, m_width, m_lock, m_height})
        widget->setVisible(!bounds.isNull());
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const int column : {0, 2})
        grid->setColumnStretch(column, bounds.isNull() ? 0 : 1);
    grid->setColumnMinimumWidth(3, bounds.isNull() ? 0 : kGap);
    const Selection& selection = m_editor.selection();
    m_alignments->setVisible(selection.size() > 1);
    for (std::size_t i = 0; i < m_alignButtons.size(); ++i)
        m_alignButtons[i]->setEnabled(selection.size() >= alignments()[i].fewestObjects());
    if (bounds.isNull())
        return;

    const SelectionFrame frame = selectionFrame(m_editor);
    const Units units = m_editor.document().units;
    showLength(m_x, bounds.left, units);
    showLength(m_y, bounds.top, units);
    showLength(m_width, frame.box.width(), units);
    showLength(m_height, frame.box.height(), units);
    m_angle->setValue(frame.angle.degrees);
    const NodePtr lone = selection.size() == 1 ? burin::find(m_editor.document(), *selection.begin()) : nullptr;
    const bool isPoint = lone && lone->as<Mark>();
    m_width->setEnabled(frame.hasWidth() && !isPoint);
    m_height->setEnabled(frame.hasHeight() && !isPoint);
}

QString selectionNote(const Editor& editor) {
    const Selection& selection = editor.selection();
    const NodePtr lone = selection.size() == 1 ? find(editor.document(), *selection.begin()) : nullptr;
    QString unit = QString::fromUtf8(choiceOf(editor.document().units.unit).key);
    if (const auto* polygon = lone ? lone->as<Polygon>() : nullptr; polygon && polygon->points.size() > 1)
        return PlacementFields::tr("%L1 points · %2").arg(polygon->points.size()).arg(unit);
    if (lone && lone->children().size() > 1)
        return PlacementFields::tr("%L1 objects · %2").arg(lone->children().size()).arg(unit);
    return unit;
}

} // namespace burin
