#pragma once

#include "document/document.h"

namespace burin {

/// All that one undo step restores.
struct State {
    Document document;
    Selection selection;        ///< Objects, never layers.
    NodeId layer = 0;           ///< Where new objects go.
    std::optional<Point> pivot; ///< What the selection turns about, where the user has moved that off its middle.

    friend bool operator==(const State&, const State&) = default;
};

/// With nothing selected, and the frontmost layer that can be drawn on as the current one.
State opened(Document document);

/// With `node` on top of the current layer, and selected. Its transform leads to document coordinates.
[[nodiscard]] State withObject(State state, Node node);

/// Whether both hold equal nodes, shared or not.
bool isSameDrawing(const Document& a, const Document& b);

/// Whether the user can see and change it.
inline bool isEditable(const Node& node) { return node.visible && !node.locked; }

/// The editable objects of the editable layers.
Selection editableObjects(const Document& document);

} // namespace burin
