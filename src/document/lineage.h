#pragma once

#include "document/document.h"

namespace burin {

/// A node's layer, the groups that it lies in from the outermost, and then itself. Empty where there is none.
std::vector<NodePtr> lineageOf(const Document& document, NodeId id);

Selection idsOf(std::span<const Placed> objects);

/// With `change` applied to each list of siblings that holds any of `ids`, but for lists within those nodes.
[[nodiscard]] Document withSiblingsChanged(Document document, const Selection& ids,
                                           const std::function<void(std::vector<NodePtr>&)>& change);

} // namespace burin
