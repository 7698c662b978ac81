#pragma once

#include "editor/state.h"

namespace burin {

class Editor;

/// With `ids` moved into the group or layer `parent`, before the child now at `index`, or on top where there is
/// none. They keep their order and their places on the page. Those that come to be hidden or locked leave the
/// selection. Nothing changes where a group would hold itself, or lie deeper than can be saved.
[[nodiscard]] State withMoved(State state, const Selection& ids, NodeId parent, std::size_t index);

/// With the selection in one new group, which is selected, and lies where the frontmost did. Nothing where that
/// would lie deeper than can be saved.
std::optional<State> grouped(State state);

/// With each selected group replaced by its children, which are selected. Each takes over the group's transform,
/// opacity, effects and motion, and lies in a group of its own where there was a clip or a mask. The members of a
/// solid become solids.
[[nodiscard]] State ungrouped(State state);

/// The same as grouped(), but tells the user why not.
std::optional<State> requireGrouped(Editor& editor, State state);

void groupSelection(Editor& editor);
void ungroupSelection(Editor& editor);

} // namespace burin
