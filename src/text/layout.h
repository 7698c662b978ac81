#pragma once

#include "base/shared.h"
#include "geometry/path.h"
#include "text/span.h"

#include <span>
#include <vector>

namespace burin::text {

struct Glyph {
    Shared<Path> outline; ///< In ems, for the non-zero rule. All uses of a glyph share one pointer.
    Transform placement;
    Position character = 0; ///< The first of those that it stands for.
    unsigned id = 0;        ///< Within its face.
};

/// The room that one grapheme takes along its line. A ligature's is shared out evenly.
struct Cell {
    Position begin = 0;
    Position end = 0;
    double leading = 0;  ///< The x of a caret before it: its right edge in right-to-left writing.
    double trailing = 0; ///< The x of a caret after it.
};

struct Line {
    Position begin = 0;
    Position end = 0; ///< Without the line break.
    Rect box;         ///< From ascent to descent, and as wide as the pen moves.
    double baseline = 0;
    bool rightToLeft = false;
    std::vector<Glyph> glyphs; ///< Those that have ink, from left to right.
    std::vector<Cell> cells;   ///< In logical order.
};

struct Layout {
    std::vector<Line> lines; ///< At least one.

    Rect box() const;

    /// The outlines of all the glyphs, for the non-zero rule.
    Path outline() const;
};

/// Shapes `characters` into lines, which end at '\n'. The first baseline starts at `origin`. `spans` is not empty.
///
/// A character that its font lacks comes from another font, or is drawn as a box. Any thread may call this.
Layout layOut(QStringView characters, std::span<const Span> spans, Point origin = {});

inline Layout layOut(QStringView characters, const Span& span, Point origin = {}) {
    return layOut(characters, {&span, 1}, origin);
}

} // namespace burin::text
