#pragma once

// Edits of layers, and of what layers and objects have in common. Each keeps a layer current, and deselects
// whatever can no longer be edited.

#include "editor/state.h"

namespace burin {

/// Never empty.
QString layerName(const Node& layer);

/// Its own name, or else a text's first words, or else its kind.
QString objectLabel(const Node& object);

/// Counted from the back. The number of layers where it is not one.
std::size_t layerIndex(const Document& document, NodeId layer);
inline bool isLayer(const Document& document, NodeId id) {
    return layerIndex(document, id) < document.layers.size();
}

/// Those of `ids` that exist and are editable, as is all that they lie in. Layers, and whatever lies within another
/// of `ids`, are left out.
Selection selectable(const Document& document, const Selection& ids);

bool isAllHidden(const Document& document, const Selection& ids);
bool isAllLocked(const Document& document, const Selection& ids);

/// The outermost locked layer or group that any of `ids` lies in, or null.
NodePtr lockAround(const Document& document, const Selection& ids);

/// With a new layer in front of the current one, and current in its place.
[[nodiscard]] State withLayerAdded(State state);

/// With a copy in front of each of `layers`. The frontmost copy is current.
[[nodiscard]] State withLayersDuplicated(State state, const Selection& layers);

/// With `layers` just behind the one that is now at `index`. An index past the end means the front.
[[nodiscard]] State withLayersMoved(State state, const Selection& layers, std::size_t index);

/// With each of `layers` one place further forward or back, where there is room.
[[nodiscard]] State withLayersStepped(State state, const Selection& layers, bool forward);

[[nodiscard]] State withOpacity(State state, const Selection& layers, double opacity);

// These take layers or objects.

/// If no layer would be left, an empty one takes their place.
[[nodiscard]] State withRemoved(State state, const Selection& ids);

/// A blank name leaves a layer as it is, and takes an object's away.
[[nodiscard]] State withName(State state, NodeId id, const QString& name);

[[nodiscard]] State withVisible(State state, const Selection& ids, bool visible);
[[nodiscard]] State withLocked(State state, const Selection& ids, bool locked);

} // namespace burin
