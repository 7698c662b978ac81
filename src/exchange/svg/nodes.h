#pragma once

// Elements to nodes. A new kind of element is a function that gives its content, and a row in the table of tags.

#include "document/node.h"
#include "exchange/svg/context.h"

namespace burin::svg {

/// Appends the node that `instance` becomes, if any. `outer` is applied after its own transform.
void appendNode(std::vector<NodePtr>& nodes, const Instance& instance, const Transform& outer = {});

/// The nodes of the element's children.
Group childrenOf(const Instance& instance, const Transform& outer = {});

/// `content` with the element's name, style and state, but not its transform.
Node nodeOf(const Instance& instance, Content content);

} // namespace burin::svg
