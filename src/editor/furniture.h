#pragma once

// What a tool shows over the drawing. Positions are in document coordinates; the canvas chooses sizes and colours.

#include "base/color.h"
#include "base/shared.h"
#include "geometry/path.h"

#include <QString>

#include <variant>
#include <vector>

namespace burin {

/// A grip on a point.
struct Handle {
    enum class Form : std::uint8_t {
        Square,  ///< A corner.
        Round,   ///< A smooth point, or a grip that turns.
        Diamond, ///< A shape's own parameter.
        Dot,     ///< Smaller: the end of a tangent.
        Target,  ///< The centre of a turn.
    };

    Point position;
    bool hot = false; ///< A click now would take it.
    Form form = Form::Square;
    bool isChosen = false; ///< It is filled.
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

/// A thin line along a path.
struct Trace {
    Shared<Path> path;
    Transform toDocument;
};

/// A few words in a bubble, below and to the right of a point.
struct Note {
    Point position;
    QString text;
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

/// A dab of a paint's colour on a point.
struct Knob {
    Point position;
    Color color;
    bool hot = false;
    bool isSquare = false;
    int number = 0; ///< Written on it, unless zero.
};

/// A line between knobs, which shows on any colour.
struct Tether {
    Point from;
    Point to;
};

/// Back to front.
using Furniture = std::vector<std::variant<Handle, Box, Outline, Trace, Note, Highlight, Caret, Knob, Tether>>;

inline void addRubberBand(Furniture& furniture, Point corner, Point opposite) {
    const std::vector<Point> corners(std::from_range, Rect::spanning(corner, opposite).corners());
    furniture.emplace_back(Highlight{corners});
    furniture.emplace_back(Outline{corners});
}

} // namespace burin
