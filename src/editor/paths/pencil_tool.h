#pragma once

#include "editor/drawing/drawing_tool.h"

namespace burin {

/// Follows the hand, and leaves a few smooth curves.
class PencilTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PencilTool)
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override;

    std::optional<Content> product() const override { return Polygon{}; }
    QString hint() const override;
    Furniture furniture() const override;

private:
    std::vector<Point> m_samples;
    double m_startShift = 0; ///< How far snapping moved the first.
    double m_farthest = 0;   ///< From the first.
    bool m_closes = false;
};

} // namespace burin
