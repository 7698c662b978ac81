#pragma once

#include "editor/arranging/repeating.h"
#include "ui/arranging/adjusting_panel.h"

class QCheckBox;

namespace burin {

class Segments;

/// Repeats the selection in a row, a grid or a circle.
class RepeatPanel : public AdjustingPanel {
    Q_OBJECT

public:
    explicit RepeatPanel(Editor& editor);

protected:
    void start() override;
    std::optional<State> result() const override;
    void refuse() override;
    void takePivot(Point pivot) override { m_repetition.center = pivot; }
    void display() override;

private:
    void choose(Repetition::Kind kind);

    Repetition m_repetition;
    double m_count = 0;
    double m_rowCount = 0;
    Rect m_bounds;

    Segments* m_kinds;
    QCheckBox* m_turns;
    QWidget* m_rowsField;
    QWidget* m_sweepField;
    QWidget* m_stepRow;
    QWidget* m_centerRow;
    QWidget* m_turnsRow;
};

} // namespace burin
