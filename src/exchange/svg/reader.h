#pragma once

// SVG in three steps: the file becomes a tree of elements (tree.h), a cascade gives each its properties
// (cascade.h), and each becomes a node (nodes.h). This file makes the page and the layers.

#include "document/document.h"
#include "exchange/svg/context.h"

namespace burin::svg {

/// Takes plain or gzipped SVG. Linked images are read relative to `folder`, and not at all without one.
///
/// Throws a Refusal where the file cannot be read.
Document read(const QByteArray& bytes, Job& job, std::optional<QString> folder);

} // namespace burin::svg
