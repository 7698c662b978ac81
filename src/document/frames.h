#pragma once

#include "document/motion.h"

#include <algorithm>

namespace burin {

/// At least one. Frame i shows the time i / rate, so the last comes just before the duration.
inline int frameCount(const Animation& animation) {
    return std::max(1, static_cast<int>(std::lround(animation.duration * animation.rate)));
}

/// The frame that shows `seconds` after the start of an endless loop.
inline int frameAt(const Animation& animation, double seconds) {
    const auto frame = static_cast<int>(std::fmod(seconds, animation.duration) * animation.rate);
    return std::min(frame, frameCount(animation) - 1);
}

} // namespace burin
