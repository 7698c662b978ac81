#pragma once

#include <QString>

namespace burin::bench {

/// How long opening, saving, importing, exporting, copying and pasting many objects take through the window, and
/// the longest that its event loop stalls during each.
QString filesReport(unsigned seed);

/// The peak memory of a very large export by the program `burin`, and its time for a batch of icons beside resvg's.
QString commandLineReport(const QString& burin, unsigned seed);

} // namespace burin::bench
