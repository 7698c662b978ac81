#pragma once

#include <cstdint>

namespace burin {

/// Where a line lies along its text. In vertical writing, left is the top.
enum class TextAlignment : std::uint8_t {
    Natural, ///< On the side where its paragraph starts: the right one in right-to-left writing.
    Left,
    Center,
    Right,
    Justified, ///< As wide as the wrapping box or the path. The last line of a wrapped paragraph is Natural.
};

/// What lies on a text's origin. Baseline is that of the first line, or the middle of the first column.
enum class TextAnchor : std::uint8_t { Top, Middle, Baseline, Bottom };

} // namespace burin
