#pragma once

#include <QString>

namespace burin::bench {

/// Times each frame of gestures among that many mixed objects, through a real window.
QString gesturesReport(int objects, unsigned seed);

} // namespace burin::bench
