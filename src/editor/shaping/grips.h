#pragma once

#include "base/message.h"
#include "document/node.h"
#include "editor/furniture.h"
#include "editor/pointer.h"

#include <functional>

namespace burin {

/// One handle of a shape. All is in the shape's own coordinates.
struct ShapeGrip {
    enum class Aiming : std::uint8_t {
        Point,
        FromAnchor,
        Slide, ///< It stands for a number rather than a place, so it moves as the pointer does, and never snaps.
    };

    Point position;
    Handle::Form form = Handle::Form::Diamond;
    Phrase hint;
    /// The shape, with this grip at the pointer.
    std::function<Content(const Pointer&)> moved;
    Aiming aiming = Aiming::Point;
    Point anchor;
};

/// `pixel` is the length there of one pixel of the screen. A shape that its grips would cover has none.
std::vector<ShapeGrip> gripsOf(const Content& content, double pixel);

} // namespace burin
