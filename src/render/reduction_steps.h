#pragma once

// What reducing one picture has in common with reducing the frames of an animation.

#include "raster/census.h"
#include "raster/color_table.h"
#include "render/reduction.h"

namespace burin {

/// The colours that `reduced` gives a picture with this census.
Result<std::vector<Color>> tableFor(const raster::Census& census, const ColorReduction& reduction,
                                    const Palette& palette, const ReductionOptions& options);

raster::ColorTable searchable(std::span<const Color> colors, Dither dither, const ReductionOptions& options);

/// As `blankLike`, in Format_Indexed8.
QImage blankIndexed(const QImage& picture, std::span<const Color> colors);

/// Where alpha is soft, the greys are opaque, and `levelIn` gives it back.
void toGray(std::span<const Pixel> row, const raster::ToneSpace& space, bool hasSoftAlpha, Pixel* out);

/// An opaque grey with the alpha of `pixel`, not premultiplied.
constexpr QRgb levelIn(QRgb level, Pixel pixel) { return level & (pixel | RGB_MASK); }

} // namespace burin
