#pragma once

#include "editor/drawing/drawing_tool.h"
#include "editor/paths/figure.h"

namespace burin {

/// Draws a path point by point, or goes on with an open one: a click for a corner, a drag for a smooth point.
class PenTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(PenTool)
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool claimsKey(const QKeyEvent& key) const override;
    bool keyPress(const QKeyEvent& key) override;
    void keepUnfinished() override;
    void finish() override;

    std::optional<Content> product() const override { return Polygon{}; }
    QString hint() const override;
    Furniture furniture() const override;

private:
    /// In document coordinates.
    struct Anchor {
        Point position;
        Vec2 arriving; ///< Each tangent, from the position.
        Vec2 leaving;
    };

    /// An end of an open path in the drawing.
    struct End {
        Figure figure;
        std::size_t strand;
        bool isStart;

        Point position(bool ofOtherEnd = false) const;
    };

    struct Press {
        Point position;
        bool closes = false;
        bool isOnLast = false; ///< It places no point, and shapes only the tangent that leaves the last.
        bool hasMoved = false;
    };

    std::optional<End> endAt(const Pointer& pointer) const;
    Point start() const { return m_continued ? m_continued->position(true) : m_anchors.front().position; }
    bool wouldClose(const Pointer& pointer) const;
    Content content(std::span<const Anchor> anchors, bool closed) const;
    void showPath(std::span<const Anchor> anchors, bool closed);
    void commit(bool closed);

    std::vector<Anchor> m_anchors;
    std::optional<End> m_continued;
    std::optional<Press> m_press;
    std::optional<Point> m_hot; ///< The point that a click would close on, or go on from.
    Pointer m_pointer;
    Point m_pressed;
};

} // namespace burin
