#pragma once

#include "editor/drawing/shape_tool.h"

namespace burin {

/// Places a point with each click.
class MarkTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(MarkTool)
public:
    explicit MarkTool(Editor& editor) : ShapeTool(editor, Mark{}) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override { show(markAt(pointer)); }
    void doubleClick(const Pointer& pointer) override;
    void finish() override { m_isPressed = false; }

    QString hint() const override { return tr("Click to place a point"); }

private:
    std::optional<Content> markAt(const Pointer& pointer) const;

    bool m_isPressed = false;
    Point m_lastPress;
};

} // namespace burin
