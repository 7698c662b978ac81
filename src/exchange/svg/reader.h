#pragma once

// SVG in three steps: the file becomes a tree of elements (tree.h), a cascade gives each its properties
// (cascade.h), and each becomes a node (nodes.h). This file makes the page and the layers.

#include "exchange/open.h"

namespace burin::svg {

/// Throws a Refusal where the file cannot be read.
Opened read(const QByteArray& bytes);

} // namespace burin::svg
