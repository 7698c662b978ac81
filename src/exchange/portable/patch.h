#pragma once

#include "exchange/vector_page.h"

#include <QImage>

namespace burin::portability {

/// What turns one picture into another. Its parts are in the scene's coordinates.
struct Patch {
    Path hole;            ///< To be cut out first, by the even-odd rule: there the image would let it show through.
    scene::ItemPtr image; ///< To be painted on top. Null where the pictures are alike.
    double pixels = 0;    ///< How many it took.
};

/// From `written` to the scene of `wanted`, within `area` of that page, in px. Its edges lie on whole px, which
/// leaves no seam at whole zooms. `paper` lies beneath `written`.
[[nodiscard]] Patch patchFor(const scene::ItemPtr& written, Color paper, const VectorPage& wanted,
                             const Rect& area);

/// Of a premultiplied image, with one unit to the pixel.
scene::Paint paintOf(const QImage& image);

} // namespace burin::portability
