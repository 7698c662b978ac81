#pragma once

// Warns of whatever would change the picture and is not converted.

#include "document/node.h"
#include "exchange/svg/context.h"

namespace burin::svg {

/// Of what acts on the file as a whole.
void reportUnsupported(Context& context);

/// Of an element that has no converter.
void reportUnconverted(const Instance& instance);

/// Of the properties and attributes of an element that became `node`.
void reportUnsupported(const Instance& instance, const Node& node);

} // namespace burin::svg
