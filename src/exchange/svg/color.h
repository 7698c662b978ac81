#pragma once

#include "base/color.h"
#include "geometry/scanner.h"

namespace burin::svg {

/// A CSS colour: a name, #hex, rgb(), hsl(), hwb(), lab(), lch(), oklab(), oklch(), color() in sRGB or Display P3,
/// or the light one of light-dark(). What lies outside sRGB is clipped to it.
std::optional<Color> parseColor(std::string_view text);

/// Also takes the white space after it.
std::optional<Color> scanColor(Scanner& scanner);

} // namespace burin::svg
