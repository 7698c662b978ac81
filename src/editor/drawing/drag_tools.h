#pragma once

// The tools that draw with one drag.

#include "editor/drawing/drawing_tool.h"

namespace burin {

class DragTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override { m_press.reset(); }

protected:
    /// Nothing where it would have no size.
    virtual std::optional<Content> shape(Point anchor, const Pointer& pointer) const = 0;
    virtual QString stepLabel() const = 0;

private:
    std::optional<Content> shapeTo(const Pointer& pointer) const;

    std::optional<Pointer> m_press;
    Point m_anchor;
};

class LineTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)
public:
    using DragTool::DragTool;

    std::optional<Content> product() const override { return Line{}; }
    QString hint() const override {
        return tr("Drag to draw a line · Shift keeps to steps of 15° · Alt draws from the middle");
    }

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw line"); }
};

class RectangleTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)
public:
    using DragTool::DragTool;

    std::optional<Content> product() const override { return Rectangle{}; }
    QString hint() const override {
        return tr("Drag to draw a rectangle · Shift makes a square · Alt draws from the centre");
    }

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw rectangle"); }
};

class EllipseTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(EllipseTool)
public:
    using DragTool::DragTool;

    std::optional<Content> product() const override { return Ellipse{}; }
    QString hint() const override {
        return tr("Drag to draw an ellipse · Shift makes a circle · Alt draws from the centre");
    }

protected:
    std::optional<Content> shape(Point anchor, const Pointer& pointer) const override;
    QString stepLabel() const override { return tr("Draw ellipse"); }
};

} // namespace burin
