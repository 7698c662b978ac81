#pragma once

// What a tool shows over the drawing. Positions are in document coordinates; the canvas chooses sizes and colours.

#include "geometry/rect.h"

#include <variant>
#include <vector>

namespace burin {

/// A small square on a point.
struct Handle {
    Point position;
    bool hot = false; ///< A click now would take it.
};

/// Marks what is selected. It stands a little off `bounds`, so that it hides no stroke.
struct Box {
    Rect bounds;
};

/// A thin line through points.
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
using Furniture = std::vector<std::variant<Handle, Box, Outline, Highlight, Caret>>;

} // namespace burin
