#pragma once

#include "document/document.h"
#include "scene/item.h"

namespace burin::scene {

/// The visible part of `document`, without its page. Whatever is unchanged since `previous` is shared with it,
/// so the time taken follows the size of the edit.
ItemPtr build(const Document& document, const ItemPtr& previous = nullptr);

/// One node, visible or not, in its parent's coordinates.
ItemPtr build(const NodePtr& node);

} // namespace burin::scene
