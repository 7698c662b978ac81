#pragma once

#include <QString>

namespace burin::bench {

/// Times edits of a whole drawing of that many mixed objects, through a real window at 1080p with every panel open.
QString editingReport(int objects, unsigned seed);

} // namespace burin::bench
