#pragma once

// SVG's layout of text: where each grapheme goes.

#include "exchange/svg/text_letters.h"

namespace burin::svg {

/// Sets where the letters lie, and hides those that fall off their paths. Where a chunk's own characters would
/// give it the wrong direction, it gets a mark that says so.
void place(TextContent& content);

/// From the flow to user space, for a line that is not on a path.
inline Transform fromFlow(bool isVertical) { return isVertical ? Transform{0, 1, -1, 0, 0, 0} : Transform{}; }

/// To user space, from coordinates that start at `letter.at` and turn with it.
Transform frameOf(const Letter& letter, bool isVertical);

/// SVG's bounding box: it holds each letter's room, from its font's ascent to its descent.
Rect cellBounds(const TextContent& content);

/// How much of a line lies before the point that it is aligned to.
double shareBefore(TextAlignment alignment);

} // namespace burin::svg
