#pragma once

// The tools that draw with one drag, or with a click at each of its ends.

#include "editor/drawing/shape_tool.h"

namespace burin {

/// From `anchor` to where the pointer aims. Nothing where it has no area.
std::optional<Rect> draggedBox(Aim& aim, Point anchor, const Pointer& pointer);

class DragTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(DragTool)
public:
    using ShapeTool::ShapeTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override { show(shapeTo(pointer)); }
    void finish() override { m_start.reset(); }

    QString hint() const override;
    Furniture furniture() const override;

protected:
    /// Nothing where it would have no size.
    virtual std::optional<Content> shape(Point anchor, const Pointer& pointer) const = 0;
    virtual QString stepLabel() const = 0;
    /// How to begin.
    virtual QString invitation() const = 0;
    /// What Shift and Alt do.
    virtual QString modifiers() const = 0;

private:
    struct Start {
        Point pressed;
        Point anchor;
        bool isHeld = true; ///< The button has stayed down since.
    };

    std::optional<Content> shapeTo(const Pointer& pointer) const;

    std::optional<Start> m_start;
};

class LineTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)
public:
    explicit LineTool(Editor& editor) : DragTool(editor, Line{}) {}

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw line"); }
    QString invitation() const override { return tr("Drag to draw a line, or click each end"); }
    QString modifiers() const override { return tr("Shift keeps to steps of 15° · Alt draws from the middle"); }
};

/// While it is in hand, its own arrowheads stand among the current attributes.
class ArrowTool : public LineTool {
    Q_DECLARE_TR_FUNCTIONS(ArrowTool)
public:
    explicit ArrowTool(Editor& editor);

protected:
    QString stepLabel() const override { return tr("Draw arrow"); }
    QString invitation() const override { return tr("Drag from an arrow's tail to its head, or click each"); }

private:
    void swapHeads();

    bool m_wasInHand = false;
    StrokeStyle m_otherHeads;
};

class RectangleTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)
public:
    explicit RectangleTool(Editor& editor) : DragTool(editor, Rectangle{}) {}

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw rectangle"); }
    QString invitation() const override { return tr("Drag to draw a rectangle, or click two corners"); }
    QString modifiers() const override { return tr("Shift makes a square · Alt draws from the centre"); }
};

class EllipseTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(EllipseTool)
public:
    explicit EllipseTool(Editor& editor) : DragTool(editor, Ellipse{}) {}

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw ellipse"); }
    QString invitation() const override { return tr("Drag to draw an ellipse, or click two corners of its box"); }
    QString modifiers() const override { return tr("Shift makes a circle · Alt draws from the centre"); }
};

class CircleTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(CircleTool)
public:
    explicit CircleTool(Editor& editor) : DragTool(editor, Ellipse{}) {}

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw circle"); }
    QString invitation() const override { return tr("Drag from a circle's centre to its edge, or click each"); }
    QString modifiers() const override { return tr("Alt draws across its diameter"); }
};

class StarTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(StarTool)
public:
    explicit StarTool(Editor& editor, const Star& model = {.depth = 0.5}) : DragTool(editor, model) {}

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override;
    QString invitation() const override { return tr("Drag from the centre to a corner, or click each"); }
    QString modifiers() const override { return tr("Shift keeps to steps of 15° · Alt aims at a side's middle"); }
};

class RegularPolygonTool : public StarTool {
public:
    explicit RegularPolygonTool(Editor& editor) : StarTool(editor, {.points = 6}) {}
};

} // namespace burin
