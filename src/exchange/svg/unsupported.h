#pragma once

// Warns of whatever would change the picture and is not converted.

#include "exchange/svg/context.h"

namespace burin::svg {

/// Of what acts on the file as a whole.
void reportUnsupported(Context& context);

/// Of an element that has no converter.
void reportUnconverted(const Instance& instance);

} // namespace burin::svg
