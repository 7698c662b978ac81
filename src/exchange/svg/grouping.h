#pragma once

// An element can have more clips and effects than one node holds. These add a group only where one is needed.

#include "document/node.h"

namespace burin::svg {

Node groupOf(std::vector<Node> nodes);

/// `node` in a new group, which takes its name.
Node wrapped(Node node);

/// `node` itself where it has no blend mode, or else wrapped.
Node unblended(Node node);

// The clip or mask is in the coordinates that `node` lies in.
Node withClip(Node node, Clip clip);
Node withMask(Node node, Motif mask, MaskMode mode);

/// Adds no clip where `node` would keep within `area` anyway.
Node keptWithin(Node node, const Rect& area);

} // namespace burin::svg
