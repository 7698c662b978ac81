#pragma once

#include <QString>

namespace burin::bench {

/// Lines of text that say how long the program `burin` and Inkscape take to show a page, and their resident memory
/// then. Both run on an Xvfb and in a home folder made for the purpose. It says so where a program is missing.
QString startingReport(const QString& burin);

} // namespace burin::bench
