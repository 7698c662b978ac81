#pragma once

#include "editor/drawing/drawing_tool.h"

namespace burin {

/// Draws a polygon or a polyline, with a click for each point.
class PolygonTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PolygonTool)
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void keepUnfinished() override;
    void finish() override { m_points.clear(); }

    std::optional<Content> product() const override { return Polygon{}; }
    QString hint() const override;
    Furniture furniture() const override;

private:
    bool wouldClose() const;
    void addPolyline();

    std::vector<Point> m_points;
    Pointer m_pointer;
    Point m_pressed;
};

} // namespace burin
