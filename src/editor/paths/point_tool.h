#pragma once

#include "editor/paths/point_parts.h"
#include "editor/paths/point_selection.h"
#include "editor/shaping/shape_handles.h"

namespace burin {

/// Edits the points, tangents and segments of the selected lines, polygons and paths.
class PointTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PointTool)
public:
    explicit PointTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void finish() override;
    bool removePart() override;

    bool opens(const Content& content) const override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;
    Furniture furniture() const override;

    PointSelection& points() { return m_points; }

private:
    struct Gesture {
        Pointer start;
        std::optional<FigurePart> part; ///< Without one, it draws a band.
        bool wasChosen = false;
        Children layers; ///< With the selection, what `part` is of.
        Selection selection;
        std::optional<Point> end; ///< Once it is a drag.
    };

    struct Step {
        QString label;
        PointSelection::Edit edit;
    };

    /// Drops a gesture whose drawing has changed under it.
    Gesture* gesture();
    Step dragged(const FigurePart& part, const Pointer& start, const Pointer& pointer);
    Point aimedJoint(Point from, const Pointer& pointer);
    void choose(const FigurePart& part, bool chosen, bool keepsOthers);
    void chooseWithin(const Rect& band, bool keepsOthers);
    void clickAway(const Pointer& pointer);

    PointSelection m_points;
    ShapeHandles m_shapes;
    std::optional<Gesture> m_gesture;
    std::optional<FigurePart> m_hot; ///< Only its kind and its position are sure to hold.
};

} // namespace burin
