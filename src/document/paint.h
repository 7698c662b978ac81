#pragma once

#include "base/color.h"

#include <variant>

namespace burin {

struct NoPaint {
    friend bool operator==(const NoPaint&, const NoPaint&) = default;
};

/// What a fill or a stroke is painted with.
using Paint = std::variant<NoPaint, Color>;

inline bool isNone(const Paint& paint) { return std::holds_alternative<NoPaint>(paint); }

} // namespace burin
