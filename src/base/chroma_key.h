#pragma once

#include "base/color.h"

namespace burin {

/// Makes one colour of an image transparent. The numbers run from 0 to 1.
struct ChromaKey {
    Color color{0, 255, 0};
    double tolerance = 0.2; ///< How unlike it a pixel may be, and still vanish.
    double softness = 0.1;  ///< How much further a pixel only fades.
    double spill = 0.5;     ///< How much of the colour's cast is taken out of what remains.

    friend bool operator==(const ChromaKey&, const ChromaKey&) = default;
};

} // namespace burin
