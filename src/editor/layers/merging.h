#pragma once

#include "editor/state.h"

namespace burin {

/// What merging `layers` down joins, back to front: one layer and the one behind it, or else the layers themselves.
/// Nothing where there is none behind or they are not neighbours, since the stacking would then change.
std::vector<NodePtr> layersToMerge(const Document& document, const Selection& layers);

/// With those as one current layer, which looks the same and has the name of the backmost. A layer that has
/// effects, a clip or a mask, or is hidden while another shows, becomes a group within it.
[[nodiscard]] State withLayersMerged(State state, const Selection& layers);

} // namespace burin
