#pragma once

#include "document/node.h"
#include "exchange/svg/context.h"

namespace burin::svg {

/// The style of the node that `instance` becomes, within the ranges of the attribute table.
Shared<Style> styleOf(const Instance& instance, const Content& content);

} // namespace burin::svg
