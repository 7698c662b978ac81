#pragma once

// Elements to nodes. A new kind of element is a function that gives its node, and a row in the table of tags.

#include "exchange/svg/context.h"

namespace burin::svg {

/// The node that `instance` becomes, if any. `outer` is applied after its own transform.
std::optional<Node> convert(Instance instance, const Transform& outer = {});

/// The nodes of the element's children.
Group childrenOf(const Instance& instance, const Transform& outer = {});

/// `node`, which holds what the element draws in its user space, with the element's effects, clip, mask, opacity,
/// name and state. Nothing where those leave nothing to see.
std::optional<Node> finished(const Instance& instance, Node node);

/// The element's transform, about its origin.
Transform transformOf(const Instance& instance);

/// The bounds of the element's geometry in its user space, which objectBoundingBox refers to.
Rect boxOf(const Instance& instance);

} // namespace burin::svg
