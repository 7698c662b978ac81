#pragma once

#include "editor/drawing/edges.h"
#include "editor/drawing/shape_tool.h"

namespace burin {

/// Picks what to measure, as points or as edges, and then where the dimension goes.
class MeasuringTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(MeasuringTool)
public:
    using ShapeTool::ShapeTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void finish() override;

    Furniture furniture() const override;

protected:
    // One of these is empty.
    const std::vector<Point>& points() const { return m_points; }
    const std::vector<Edge>& edges() const { return m_edges; }

    /// Whether only the dimension's place is left to choose.
    virtual bool isPlacing() const = 0;
    virtual bool takes(const Edge&) const { return true; }
    /// With its place at the pointer.
    virtual Dimension dimensionAt(const Pointer& pointer) const = 0;

    Shared<Style> styleFor(const Content& content) const override;
    Content modelFrom(const Content& shape) const override;

private:
    bool isIdle() const { return m_points.empty() && m_edges.empty(); }
    void pickAt(const Pointer& pointer);

    std::vector<Point> m_points;
    std::vector<Edge> m_edges;
    std::optional<Edge> m_hotEdge;
    std::optional<Pointer> m_firstPress; ///< Until its release, which tells a click on an edge from a drag.
    Pointer m_pointer;
    Point m_lastPress;
};

/// Measures between two points, along a straight edge, across a circle, or an arc's radius.
class DimensionTool : public MeasuringTool {
    Q_DECLARE_TR_FUNCTIONS(DimensionTool)
public:
    explicit DimensionTool(Editor& editor) : MeasuringTool(editor, Dimension{}) {}

    QString hint() const override;

protected:
    bool isPlacing() const override { return points().size() == 2 || !edges().empty(); }
    Dimension dimensionAt(const Pointer& pointer) const override;
    Shared<Style> styleFor(const Content& content) const override;

private:
    const Arc* circle() const { return edges().empty() ? nullptr : std::get_if<Arc>(&edges().front()); }
};

/// Measures between two straight edges, round an arc, or at a vertex between two points.
class AngleTool : public MeasuringTool {
    Q_DECLARE_TR_FUNCTIONS(AngleTool)
public:
    explicit AngleTool(Editor& editor) : MeasuringTool(editor, Dimension{.kind = DimensionKind::Angular}) {}

    QString hint() const override;

protected:
    bool isPlacing() const override;
    bool takes(const Edge& edge) const override;
    Dimension dimensionAt(const Pointer& pointer) const override;
};

} // namespace burin
