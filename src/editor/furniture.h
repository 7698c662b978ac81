#pragma once

// What a tool shows over the drawing. Positions are in document coordinates; the canvas chooses sizes and colours.

#include "geometry/point.h"

#include <variant>
#include <vector>

namespace burin {

/// A small square on a point.
struct Handle {
    Point position;
    bool hot = false; ///< A click now would take it.
};

/// A thin line through points: the box of a selection, or a construction line.
struct Outline {
    std::vector<Point> points;
    bool closed = true;
};

/// A tinted polygon: a rubber band, or selected text.
struct Highlight {
    std::vector<Point> corners;
};

/// Where typing goes. The canvas blinks it, and opens an input method's window beside it.
struct Caret {
    Point top;
    Point bottom;

    friend bool operator==(const Caret&, const Caret&) = default;
};

/// Back to front.
using Furniture = std::vector<std::variant<Handle, Outline, Highlight, Caret>>;

} // namespace burin
