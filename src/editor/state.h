#pragma once

#include "document/document.h"

#include <functional>
#include <unordered_map>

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

/// Whether any of `ids` lies within `group`.
bool holdsAny(const Node& group, const Selection& ids);

/// The nodes that pass `test`, among `ids` and at any depth within them.
Selection nodesWithin(const Document& document, const Selection& ids, const std::function<bool(const Node&)>& test);

using Replacements = std::unordered_map<NodeId, std::vector<NodePtr>>;

/// With each of those nodes replaced by any number of others, where it lies. None may lie within another.
[[nodiscard]] Document spliced(Document document, const Replacements& replacements);

} // namespace burin
