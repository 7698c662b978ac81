#pragma once

#include "geometry/point.h"

#include <QString>

namespace burin {

/// Painted with its node's fill and stroke, in its node's font.
struct Text {
    QString characters; ///< Lines end at '\n'.
    Point origin;       ///< Where the first baseline starts.

    friend bool operator==(const Text&, const Text&) = default;
};

} // namespace burin
