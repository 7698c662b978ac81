#pragma once

#include "editor/bucket/finder.h"
#include "editor/state.h"

namespace burin {

/// With `patch`, which was found at `point`, in the `current` style but for its stroke. An object that already
/// fills just that is recoloured. Otherwise a path goes in front of the fills there and behind the lines; where one
/// object has both, the path leaves out its stroke.
[[nodiscard]] Document poured(const State& state, Survey& survey, const Patch& patch, Point point,
                              const Style& current);

} // namespace burin
