#pragma once

#include "editor/selecting/picker.h"

#include <QCoreApplication>

namespace burin {

/// Sets velocities by dragging arrows, each as long as the way that its object goes in one second.
class MotionTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MotionTool)
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void forgetHover() override { m_picker.finish(); }
    void finish() override;

    Qt::CursorShape cursor() const override;
    QString hint() const override;
    Furniture furniture() const override;

private:
    struct Arrow {
        NodeId node = 0;
        Point from;
        Point tip;
    };

    struct Drag {
        Selection objects;
        Point anchor;
        Point start;
        std::optional<Point> tip; ///< Once the pointer has left the start.
    };

    /// Those in sight, front to back with the selected ones first, and no more than can be told apart.
    std::vector<Arrow> arrows() const;
    std::optional<Arrow> arrowAt(const Pointer& pointer) const;

    Picker m_picker{editor()};
    std::optional<Drag> m_drag;
    NodeId m_hotArrow = 0;

    mutable std::vector<Arrow> m_arrows;
    mutable std::weak_ptr<const scene::Item> m_arrowsOf;
};

} // namespace burin
