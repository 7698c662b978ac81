#pragma once

// What the numbers of a document may be, for the file format and the fields that edit them alike.

#include "base/limits.h"

#include <algorithm>
#include <limits>

namespace burin {

/// No range holds NaN or infinity.
struct Range {
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();

    constexpr bool contains(double value) const { return value >= minimum && value <= maximum; }
    constexpr double clamp(double value) const { return std::clamp(value, minimum, maximum); }
};

namespace ranges {

constexpr Range kNotNegative{.minimum = 0};
constexpr Range kFraction{0, 1};
constexpr Range kIndex{0, limits::kFileBytes};
constexpr Range kTurn{-360, 360};
constexpr Range kPageSide{limits::kSmallestPage, limits::kLength};
constexpr Range kLength{0, limits::kLength};
constexpr Range kSize{0.01, limits::kLength}; ///< A length that must not vanish.
constexpr Range kOffset{-limits::kLength, limits::kLength};
constexpr Range kScale{0.001, 1000};
constexpr Range kAspect{0.01, 100};
constexpr Range kPenCorner{-0.5, 0.5};
constexpr Range kStarPoints{3, 1000};
constexpr Range kDecimals{0, 6};
constexpr Range kDrawingScale{1e-6, 1e9};
constexpr Range kGridMajors{1, 100};
constexpr Range kSampleGrid{2, 8};
constexpr Range kBestColors{2, 256};
constexpr Range kGrayBits{1, 8};
constexpr Range kVelocity{-1e5, 1e5};
constexpr Range kDuration{0.01, 600};
constexpr Range kFrameRate{1, 100};

} // namespace ranges
} // namespace burin
