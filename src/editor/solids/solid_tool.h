#pragma once

#include "document/solid.h"
#include "editor/editor.h"

#include <QCoreApplication>

namespace burin {

/// A drag on a solid turns it, and one elsewhere inserts a solid of the tool's form. A click selects.
class SolidTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SolidTool)
public:
    SolidTool(Editor& editor, SolidForm form) : Tool(editor), m_form(form) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& key) override;
    void finish() override;

    bool placesPoints() const override { return !m_isOnSolid; }
    Qt::CursorShape cursor() const override;
    QString hint() const override;
    Furniture furniture() const override;

private:
    struct Gesture {
        Pointer start;
        Point anchor;
        NodeId solid = 0; ///< Under the press. Without one, a drag inserts.
        Point center;     ///< Of what is turned.
        bool isDragged = false;
        NodeId inserted = newNodeId();
        Rect box; ///< Of what is inserted.
    };

    NodeId solidAt(const Pointer& pointer) const;
    void insert(Gesture& gesture, const Pointer& pointer);
    void click(const Gesture& gesture);
    /// `push` is in degrees, on the page.
    Document turned(Vec2 push, Angle roll, const Qt::KeyboardModifiers& modifiers) const;

    SolidForm m_form;
    std::optional<Gesture> m_gesture;
    bool m_isOnSolid = false;
    MergeToken m_keys = newMergeToken();
};

bool isSolidToolInHand(const Editor& editor);

/// Takes the member of the family that inserts what `solid` is, or else the first.
void takeSolidTool(Editor& editor, const Solid& solid);

} // namespace burin
