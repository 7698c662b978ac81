#pragma once

#include "editor/selecting/box_handles.h"
#include "editor/selecting/picker.h"
#include "editor/shaping/shape_handles.h"
#include "editor/styling/paint_handles.h"

namespace burin {

/// Selects by click and by rubber band, moves and copies what is selected, and works its handles.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void forgetHover() override { m_picker.finish(); }
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& key) override;
    bool removePart() override { return m_paints.removePicked(); }
    bool paintPart(Color color) override { return m_paints.paintPicked(color); }
    void finish() override;

    Qt::CursorShape cursor() const override;
    QString hint() const override;
    Furniture furniture() const override;

    void selectBeneath() { m_picker.selectBeneath(); }

private:
    struct Gesture {
        Pointer start;
        NodeId object = 0; ///< Under the press. Without one, a drag is a rubber band.
        NodeId group = 0;  ///< That a band works within.
        bool wasSelected = false;
        bool dragged = false;
        Point end;
        bool copies = false;
    };

    void take(const Pointer& pointer);
    void move(Gesture& gesture, const Pointer& pointer);
    void click(const Gesture& gesture);
    bool showsShapeHandles() const;
    Furniture ownHandles() const;

    std::optional<Gesture> m_gesture;
    Picker m_picker{editor()};
    PaintHandles m_paints{editor()};
    ShapeHandles m_shapes{editor()};
    BoxHandles m_box{editor(), [this] { return ownHandles(); }};
};

/// Selects the next object behind the selected one, under the pointer or else where it was clicked.
void selectBeneath(Editor& editor);

} // namespace burin
