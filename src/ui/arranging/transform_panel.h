#pragma once

#include "editor/arranging/transforming.h"
#include "ui/arranging/adjusting_panel.h"

namespace burin {

/// Scales, skews, rotates and then moves the selection by numbers, about its pivot.
class TransformPanel : public AdjustingPanel {
    Q_OBJECT

public:
    explicit TransformPanel(Editor& editor);

protected:
    void start() override;
    std::optional<State> result() const override;
    void refuse() override { refuseTransform(editor()); }
    void takePivot(Point pivot) override { m_center = pivot; }

private:
    struct Numbers {
        Vec2 offset;
        Vec2 scale{1, 1};
        Angle turn;
        Angle skewAcross;
        Angle skewDown;
    };

    Numbers m_numbers;
    Point m_center;
    SelectionFrame m_frame;
};

} // namespace burin
