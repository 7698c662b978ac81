#include "ui/arranging/transform_panel.h"

#include "document/ranges.h"
#include "ui/controls/controls.h"
#include "ui/controls/text_field.h"

#include <QPushButton>

namespace burin {

TransformPanel::TransformPanel(Editor& editor) : AdjustingPanel(editor, tr("Transform"), "transform") {
    using enum Measure;
    constexpr Range kFactor{-ranges::kScale.maximum, ranges::kScale.maximum};
    constexpr Range kSkew{-kSteepestSkew, kSteepestSkew};
    addRow(tr("Move"), {newField("x", tr("X"), tr("Move right by"), Length, ranges::kOffset, m_numbers.offset.x),
                        newField("y", tr("Y"), tr("Move down by"), Length, ranges::kOffset, m_numbers.offset.y)});
    addRow(tr("Scale"),
           {newField("width", tr("W"), tr("Scale the width"), Fraction, kFactor, m_numbers.scale.x),
            newField("height", tr("H"), tr("Scale the height"), Fraction, kFactor, m_numbers.scale.y)});
    addRow(tr("Rotate"),
           {newField("angle", tr("∠"), tr("Rotate clockwise by"), Angle, ranges::kTurn, m_numbers.turn.degrees),
            new QWidget});
    addRow(tr("Skew"), {newField("skew-x", tr("X"), tr("Slide the bottom to the right"), Angle, kSkew,
                                 m_numbers.skewAcross.degrees),
                        newField("skew-y", tr("Y"), tr("Slide the right side down"), Angle, kSkew,
                                 m_numbers.skewDown.degrees)});
    addRow(tr("Centre"),
           {newField("center-x", tr("X"), tr("Centre of the transform: X"), Length, ranges::kOffset, m_center.x),
            newField("center-y", tr("Y"), tr("Centre of the transform: Y"), Length, ranges::kOffset, m_center.y)});

    auto* again = new QPushButton(tr("Again"));
    describe(again, "transform-again", tr("Keep this edit, and make it once more"));
    connect(again, &QPushButton::clicked, this, [this] {
        const Numbers numbers = m_numbers;
        open();
        m_numbers = numbers;
        apply();
    });
    addButtons(again);
}

void TransformPanel::start() {
    m_numbers = {};
    m_center = pivotOf(editor());
    m_frame = selectionFrame(editor());
}

std::optional<State> TransformPanel::result() const {
    const Transform own =
        skewed(m_numbers.skewAcross, m_numbers.skewDown) * Transform::scaling(m_numbers.scale.x, m_numbers.scale.y);
    const Transform stretch = own == Transform{} ? own : m_frame.along(own);
    const Transform map =
        Transform::translation(m_numbers.offset) * (Transform::rotation(m_numbers.turn) * stretch).about(m_center);
    if (!m_frame.survives(map))
        return std::nullopt;
    State state = base();
    if (m_center != m_frame.center())
        state.pivot = m_center;
    return transformed(std::move(state), map);
}

} // namespace burin
