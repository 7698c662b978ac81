#pragma once

#include "document/node.h"

namespace burin {

/// What the user calls such an object.
QString kindName(const Node& node);

} // namespace burin
