#pragma once

// Edits of layers. Each keeps a layer current, and deselects whatever can no longer be edited.

#include "editor/state.h"

namespace burin {

/// Never empty.
QString layerName(const Node& layer);

/// Counted from the back.
std::size_t layerIndex(const Document& document, NodeId layer);

/// With a new layer in front of the current one, and current in its place.
[[nodiscard]] State withLayerAdded(State state);

/// The only layer stays.
[[nodiscard]] State withLayerRemoved(State state, NodeId layer);

/// An index past the end means the front.
[[nodiscard]] State withLayerMoved(State state, NodeId layer, std::size_t index);

/// A blank name changes nothing.
[[nodiscard]] State withLayerName(State state, NodeId layer, const QString& name);

[[nodiscard]] State withLayerVisible(State state, NodeId layer, bool visible);
[[nodiscard]] State withLayerLocked(State state, NodeId layer, bool locked);
[[nodiscard]] State withLayerOpacity(State state, NodeId layer, double opacity);

} // namespace burin
