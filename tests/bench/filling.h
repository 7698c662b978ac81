#pragma once

#include <QString>

namespace burin::bench {

/// Times the bucket on mazes of 4096 × 4096 pixels, and among 10,000 objects.
QString fillingReport(unsigned seed);

} // namespace burin::bench
