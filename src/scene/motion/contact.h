#pragma once

#include "geometry/rect.h"

#include <optional>

namespace burin::scene {

/// Boxes that overlap by no more than this, in px, only touch.
constexpr double kTouchingDepth = 1e-4;

struct Contact {
    double delay = 0;           ///< In seconds.
    std::array<bool, 2> axes{}; ///< Whether they meet along x, and along y. Corners meet along both.
};

/// When `moving` first runs into `still`. Nothing where it misses, only slides along it, or already overlaps it.
std::optional<Contact> contactOf(const Rect& moving, Vec2 velocity, const Rect& still);

} // namespace burin::scene
