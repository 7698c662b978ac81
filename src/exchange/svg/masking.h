#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

// `node` is in the user space of `instance`. Each gives nothing where nothing would show.
std::optional<Node> clipped(const Instance& instance, Node node);
std::optional<Node> masked(const Instance& instance, Node node);

/// The children of a pattern or a mask, made once for all its users.
Motif motifOf(const Instance& definition, double opacity = 1);

} // namespace burin::svg
