#pragma once

#include "document/document.h"

namespace burin {

/// Whether every place and size in `after` is a finite number, given that those in `before` are. What they share is
/// not looked at.
bool staysFinite(const Document& before, const Document& after);

} // namespace burin
