#pragma once

// Reduces a picture to few colours. The result depends on neither the number of threads nor the processor.

#include "base/color_reduction.h"
#include "base/result.h"
#include "document/palette.h"

#include <QImage>

namespace burin {

/// That an indexed picture can hold.
constexpr int kIndexedColors = 256;

struct ReductionOptions {
    bool isLinear = false;    ///< Dithering keeps the mean of the light, and grey is luminance.
    bool hasSoftAlpha = true; ///< Otherwise each pixel and each entry ends up opaque or clear.
    int threads = 0;          ///< Zero means one for each core.
};

/// An error where no picture could be reduced: the palette is wanted, and is empty or too long.
Result<> checkReduction(const ColorReduction& reduction, const Palette& palette);

/// `picture`, which is Format_ARGB32_Premultiplied, as Format_Indexed8 with the same resolution. The set is not
/// Full.
/// - A palette keeps its order and every entry. A clear entry is added at its end if one is needed.
/// - The best colours count a clear one among them.
/// - Greys run from black to white. They keep the picture's soft alpha, if it has any, and are then Format_ARGB32.
///
/// Throws std::bad_alloc.
Result<QImage> reduced(const QImage& picture, const ColorReduction& reduction, const Palette& palette,
                       const ReductionOptions& options = {});

/// The same pixels, in place and still premultiplied. The full set, or an error, leaves `picture` as it is.
Result<> reduceColors(QImage& picture, const ColorReduction& reduction, const Palette& palette,
                      const ReductionOptions& options = {});

} // namespace burin
