#pragma once

#include "base/chroma_key.h"
#include "base/pixels.h"

namespace burin::scene {

/// `image` with what is like the key's colour made transparent, and that colour's cast taken out of the rest.
///
/// Colours are compared at equal brightness, so a shadow on a screen vanishes with it, down to a quarter of the
/// key's brightness. A key near grey has no hue to go by, so there brightness counts. Two primaries lie 1 apart.
[[nodiscard]] Pixmap keyed(const Pixmap& image, const ChromaKey& key);

} // namespace burin::scene
