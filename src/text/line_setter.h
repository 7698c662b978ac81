#pragma once

#include "text/wrapping.h"

namespace burin::text {

/// Gives `line` the glyphs and cells of `row`, spread out to fill its box, and placed as `layout` says.
void setLine(Line& line, const Row& row, const Layout& layout, QStringView characters, const RunFinder& finder);

} // namespace burin::text
