#pragma once

#include "editor/drawing/shape_tool.h"

namespace burin {

/// Draws an arc by its centre, its start and its end. It runs the way that the pointer went round.
class CenterArcTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(CenterArcTool)
public:
    /// An elliptical one takes a corner of its ellipse's box after the centre.
    explicit CenterArcTool(Editor& editor, bool isElliptical = false)
        : ShapeTool(editor, Arc{}), m_isElliptical(isElliptical) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void finish() override { m_stage = Stage::Center; }

    QString hint() const override;
    Furniture furniture() const override;

private:
    /// What is being placed.
    enum class Stage : std::uint8_t { Center, Radii, Start, End };

    void step(int by);
    void sweepTo(Point point, bool isExact);

    bool m_isElliptical;
    Stage m_stage = Stage::Center;
    Arc m_arc;
    Angle m_sweptByHand;
    Pointer m_pointer;
    Point m_lastClick;
};

class EllipticalArcTool : public CenterArcTool {
public:
    explicit EllipticalArcTool(Editor& editor) : CenterArcTool(editor, true) {}
};

} // namespace burin
