#pragma once
// Ways to select. The user is within a group for as long as the selection is.

#include "editor/editor.h"

namespace burin {

/// The group, not a layer, whose children the selected objects all are. Zero where there is none.
NodeId enteredGroup(const State& state);

/// All that can be selected in the entered group, or else on the layers.
Selection selectableObjects(const State& state);

/// What a click on `leaf`, which is not a group, takes: the outermost group round it that the selection is not
/// within, or else itself.
NodeId objectFor(const State& state, NodeId leaf);

/// The selection, with each group that would be left empty without it in the place of its children.
Selection withEmptiedGroups(const State& state);

void invertSelection(Editor& editor);

enum class Likeness : std::uint8_t { Style, Fill, Stroke };

/// Selects, at any depth, all that can be selected and is like something in the selection.
void selectSame(Editor& editor, Likeness likeness);

} // namespace burin
