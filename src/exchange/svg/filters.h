#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// `node`, which is in the user space of `instance`, with its blurs and drop shadows. Other filters are reported.
std::optional<Node> filtered(const Instance& instance, Node node);

} // namespace burin::svg
