#pragma once

// The edits that all others are built from. Each leaves what it does not change shared, so one that
// changes nothing returns an equal document.

#include "document/document.h"

namespace burin {

/// With `change` applied to a copy of each of `ids`. It is also given the map from the node's parent to the
/// document. A node within one that is changed is left alone.
[[nodiscard]] Document changed(Document document, const Selection& ids,
                               const std::function<void(Node&, const Transform&)>& change);
[[nodiscard]] Document changed(Document document, const Selection& ids, const std::function<void(Node&)>& change);

[[nodiscard]] Document removed(Document document, const Selection& ids);

constexpr std::size_t kOnTop = -1;

/// With `nodes` placed in the group `parent`, or among the layers where that is zero.
[[nodiscard]] Document inserted(Document document, NodeId parent, std::span<const NodePtr> nodes,
                                std::size_t index = kOnTop);

/// With each of `ids` mapped by `transform`, which is in document coordinates.
[[nodiscard]] Document transformed(Document document, const Selection& ids, const Transform& transform);

} // namespace burin
