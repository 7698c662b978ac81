#pragma once

#include "editor/editor.h"

namespace burin {

/// Finds what the pointer means among objects that overlap or lie in groups, and marks what would be taken.
class Picker {
public:
    explicit Picker(Editor& editor) : m_editor(editor) {}

    /// The frontmost, or zero. With Ctrl it is never a group.
    NodeId objectAt(const Pointer& pointer) const;

    /// What a press takes hold of. With Alt, or after selectBeneath(), that is a selected object behind others.
    NodeId press(const Pointer& pointer);

    void hover(const Pointer& pointer);
    void finish() { m_hovered = 0; }

    /// Selects the next object behind the selected one, and after the last the first again: under the pointer, or
    /// else at the last press, or else in the selection's middle.
    void selectBeneath();

    /// The entered group, and perhaps what a click would take.
    void addTo(Furniture& furniture, bool showsHover) const;

private:
    NodeId objectFor(NodeId leaf, const Pointer& pointer) const;
    std::vector<NodeId> objectsAt(const Pointer& pointer) const;

    Editor& m_editor;
    Pointer m_hover;
    Pointer m_press;
    NodeId m_hovered = 0;
    NodeId m_beneath = 0;
};

} // namespace burin
