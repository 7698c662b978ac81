#pragma once

// The members of a group that is a solid. They share one space, so the scene holds no item for any of them.

#include "editor/editor.h"

namespace burin {

/// The outermost solid that is or holds that node, or null.
NodePtr solidAround(const Document& document, NodeId id);

/// A group of solids, as one solid that looks as they did but where they meet. It takes the turn, the view and the
/// lights of the backmost.
[[nodiscard]] Node joined(Node group);

/// A group that is a solid, as a plain group of solids that look as its members did, from the farthest to the
/// nearest. Any other node is left as it is.
[[nodiscard]] Node disjoined(Node group);

/// `pieces` are copies of the solid `whole`, each with a part of its outline. Moves each to where that part shows.
std::vector<NodePtr> asPiecesOf(const Node& whole, std::span<const NodePtr> pieces);

/// The innermost member of that node under the pointer, where it is a group that is a solid; or else `id`.
NodeId memberAt(const Document& document, NodeId id, const Pointer& pointer);

/// The frontmost node under the pointer, within any groups and solids; or zero.
NodeId innermostMemberAt(const Editor& editor, const Pointer& pointer);

/// Marks the selected members where they show.
void addMemberBoxes(const State& state, Furniture& furniture);

} // namespace burin
