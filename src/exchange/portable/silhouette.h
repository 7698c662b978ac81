#pragma once

#include "scene/item.h"

namespace burin::portability {

/// `item` with its own alpha everywhere, but all in the opaque `color`. It must have only the blend modes of CSS.
/// Its texts become outlines.
[[nodiscard]] scene::ItemPtr silhouetteOf(const scene::ItemPtr& item, Color color);

} // namespace burin::portability
