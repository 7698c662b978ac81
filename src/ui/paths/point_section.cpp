#include "ui/paths/point_section.h"

#include "base/limits.h"
#include "document/wording.h"
#include "editor/paths/point_commands.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"
#include "ui/conversions.h"
#include "ui/icons.h"

namespace burin {

PointSection::PointSection(Editor& editor)
    : InspectorSection(tr("Points")), m_editor(editor), m_x(newField(&Point::x, tr("X"))),
      m_y(newField(&Point::y, tr("Y"))) {
    setObjectName("pointSection");
    describe(m_x, "point-x", tr("X of the chosen points"));
    describe(m_y, "point-y", tr("Y of the chosen points"));
    addRow({}, {m_x, m_y});

    auto* buttons = new QFrame;
    buttons->setProperty("role", "segments");
    QHBoxLayout* row = newRow(buttons, QMargins() + 1, 0);
    for (const PointCommand& command : pointCommands()) {
        QToolButton* button = newButton(kFieldHeight, 18);
        const QString name = translated(command.label);
        const QString keys = QKeySequence::listToString(keysOf(command), QKeySequence::NativeText);
        describe(button, toQt(command.key), keys.isEmpty() ? name : tr("%1 (%2)").arg(name, keys));
        button->setIcon(icon(toQt(command.key)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, &command] { command.run(m_editor); });
        row->addWidget(button, 1);
        m_buttons << button;
    }
    addRow({}, {buttons});
    connect(&editor, &Editor::settled, this, &PointSection::refresh);
    hide();
}

NumberField* PointSection::newField(double Point::* axis, const QString& prefix) {
    auto* field = new NumberField(Measure::Length, -limits::kLength, limits::kLength, prefix);
    const auto placing = [axis](double value) {
        return movingChosen([=](Point point) {
            point.*axis = value;
            return point;
        });
    };
    connect(field, &NumberField::previewed, this, [=, this](double value) {
        if (PointSelection* points = pointsInHand(m_editor))
            points->preview(placing(value));
    });
    connect(field, &NumberField::entered, this, [=, this](double value, MergeToken token) {
        if (PointSelection* points = pointsInHand(m_editor))
            points->apply(tr("Move points"), placing(value), token);
    });
    connect(field, &NumberField::abandoned, &m_editor, &Editor::dropPreview);
    return field;
}

void PointSection::refresh() {
    const PointSelection* points = pointsInHand(m_editor);
    setVisible(points && !points->figures().empty());
    if (!points || isHidden())
        return;
    const std::vector<Point> chosen = points->chosen();
    qsizetype count = 0;
    forEachJoint(points->figures(), [&](const Figure&, const Strand&, std::size_t) { ++count; });
    note().setText(tr("%L1 of %L2 chosen").arg(chosen.size()).arg(count));
    for (const auto& [field, axis] : {std::pair{m_x, &Point::x}, {m_y, &Point::y}}) {
        const auto [least, most] = std::ranges::minmax_element(chosen, {}, axis);
        field->setEnabled(!chosen.empty());
        field->setUnits(m_editor.document().units);
        if (chosen.empty())
            field->display({});
        else
            field->setValue(*least.*axis, *most.*axis - *least.*axis > 1e-9);
    }
    for (qsizetype i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->setEnabled(pointCommands()[i].isEnabled(m_editor));
}

QList<QKeySequence> keysOf(const PointCommand& command) {
    if (command.shortcut == Qt::Key_unknown)
        return {};
    return {Qt::SHIFT | command.shortcut};
}

} // namespace burin
