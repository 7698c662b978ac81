#pragma once

#include "document/document.h"
#include "scene/item.h"

namespace burin::scene {

/// The visible part of `document`, without its page. Whatever is unchanged since `previous` is shared with it,
/// so the time taken follows the size of the edit. `previous` must be of a document with the same units.
ItemPtr build(const Document& document, const ItemPtr& previous = nullptr);

/// One node, visible or not, in its parent's coordinates. Its dimensions show their measures in `units`.
ItemPtr build(const NodePtr& node, Units units = {});

} // namespace burin::scene
