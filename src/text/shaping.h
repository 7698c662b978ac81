#pragma once

#include "text/layout.h"
#include "text/runs.h"

namespace burin::text {

/// Shapes `run` of the text `characters`, and adds its glyphs and cells at the right end of `line`, which widens.
void appendRun(Line& line, const Run& run, QStringView characters);

} // namespace burin::text
