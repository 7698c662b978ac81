#pragma once

// Where a caret can stand in laid-out text: between graphemes, and at the ends of lines. Points and boxes are
// in the flow's coordinates.

#include "text/layout.h"

namespace burin::text {

/// The index of the line that `position` lies in. Where a line wraps, that is the later one.
std::size_t lineOf(const Layout& layout, Position position);

/// The last position whose caret stands in `line`.
Position lastPositionIn(const Line& line);

/// A box of no width, as tall as its line.
Rect caretAt(const Layout& layout, Position position);

/// The position whose caret is nearest to `point`, in the nearest line.
Position positionAt(const Layout& layout, Point point);

/// The start of the grapheme that is nearest to `point`; the line's start where it is empty.
Position characterAt(const Layout& layout, Point point);

/// One grapheme on or back in logical order, as far as the ends of the text.
Position nextPosition(const Layout& layout, Position position);
Position previousPosition(const Layout& layout, Position position);

/// Boxes that cover the characters from `begin` up to `end`. A line has several where directions mix.
std::vector<Rect> boxesOf(const Layout& layout, Position begin, Position end);

} // namespace burin::text
