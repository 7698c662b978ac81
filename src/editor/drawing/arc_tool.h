#pragma once

#include "editor/drawing/shape_tool.h"

namespace burin {

/// Draws a circular arc: its two ends, by a drag or two clicks, and then a point on it.
class ArcTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(ArcTool)
public:
    explicit ArcTool(Editor& editor) : ShapeTool(editor, Arc{}) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void finish() override { m_ends.clear(); }

    QString hint() const override;
    Furniture furniture() const override;

private:
    std::optional<Arc> arcThrough(const Pointer& pointer) const;

    std::vector<Point> m_ends;
    Pointer m_pointer;
};

} // namespace burin
