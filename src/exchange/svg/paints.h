#pragma once

#include "exchange/svg/context.h"

namespace burin::svg {

/// The boxes that a gradient or pattern is placed by. They are only worked out for one.
struct PaintBoxes {
    Rect object;      ///< SVG's objectBoundingBox, in the user space of the element.
    Rect frame;       ///< That of scene::PaintFrame, in the node's own coordinates.
    Transform toNode; ///< From the one space to the other.
};

/// A fill or stroke of `instance`, faded by `opacity`.
Paint paintOf(const Instance& instance, const PaintValue& value, double opacity,
              const std::function<PaintBoxes()>& boxes);

} // namespace burin::svg
