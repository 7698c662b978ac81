#pragma once

#include "document/document.h"
#include "editor/styling/paint_handles.h"
#include "editor/tool.h"

#include <QCoreApplication>

namespace burin {

/// Selects by click and by rubber band, moves what is selected, and works the handles of its paints.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override { m_handles.hover(pointer); }
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& key) override;
    bool removePart() override { return m_handles.removePicked(); }
    bool paintPart(Color color) override { return m_handles.paintPicked(color); }
    void finish() override;

    Qt::CursorShape cursor() const override;
    QString hint() const override;
    Furniture furniture() const override;

private:
    struct Gesture {
        Pointer start;
        Point end;
        NodeId object = 0; ///< Under the press. Without one, a drag is a rubber band.
        bool wasSelected = false;
        bool dragged = false;
    };

    NodeId objectAt(const Pointer& pointer) const;

    std::optional<Gesture> m_gesture;
    PaintHandles m_handles{editor()};
};

} // namespace burin
