#pragma once

// The elements that hold or repeat others.

#include "exchange/svg/context.h"

namespace burin::svg {

std::optional<Node> groupNode(const Instance& group);
std::optional<Node> useNode(const Instance& use);
std::optional<Node> switchNode(const Instance& choice);
std::optional<Node> viewportNode(const Instance& svg);
std::optional<Node> symbolNode(const Instance& symbol);

/// Whether the element is for this user's language, and needs no extension.
bool meetsConditions(const Element& element);

/// How many elements there are once every `use` is replaced by what it names, up to just past the limit.
std::int64_t expandedSize(const Tree& tree);

} // namespace burin::svg
