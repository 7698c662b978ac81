#pragma once

#include "editor/editor.h"

namespace burin {

/// A copy that can stand in the same document.
[[nodiscard]] Node withNewIds(Node node);

/// A drawing of the selected objects alone, on one layer and in their places.
Document excerpt(const State& state);

/// With the objects of `source`, whose ids must be new, on top of the current layer, and selected.
[[nodiscard]] State withPasted(const State& state, const Document& source);

/// Gives the style of the backmost object of `source` to the selection, or else to new objects. What that object
/// has no use for, such as a line's fill, is left alone.
void pasteStyle(Editor& editor, const Document& source);

/// With a copy of the selection for each of `maps`, on top of each object's own layer or group. Only the copies are
/// selected.
[[nodiscard]] State withCopies(State state, std::span<const Transform> maps);

/// Selects copies that lie a little below and to the right, each on top of its own layer.
void duplicateSelection(Editor& editor);

} // namespace burin
