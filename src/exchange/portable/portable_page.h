#pragma once

#include "exchange/vector_page.h"

namespace burin {

/// A page that looks like `page` in a reader that has only the blend modes of CSS, and mixes sRGB values.
///
/// Solids become paths or images. The usual factors become normal blending. An eraser is painted in the paper's
/// colour, or masks what lies below it. Whatever else such a reader would get wrong gives way to an image of the
/// part of the page that it changes. Throws std::bad_alloc where memory runs out.
[[nodiscard]] VectorPage portable(VectorPage page);

} // namespace burin
