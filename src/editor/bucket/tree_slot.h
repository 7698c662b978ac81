#pragma once

// Where in the tree a fill goes.

#include "editor/state.h"

namespace burin {

/// The index of a layer, then of a child of that, and so on. Lesser ones are drawn first. As a place for a new
/// node, it is the one that the node will have; one index alone stands for a new layer.
using Slot = std::vector<std::size_t>;

Slot slotOf(const Document& document, NodeId id);

/// An editable place in front of `beneath`, and if possible behind `above`; either may be zero for none. The
/// current layer is preferred.
Slot slotBetween(const State& state, NodeId beneath, NodeId above);

/// The nearest editable place in front of that node.
Slot slotOver(const Document& document, NodeId id);

/// With `node` in that place. Its transform leads to document coordinates.
[[nodiscard]] Document insertedAt(const Document& document, const Slot& slot, Node node);

} // namespace burin
