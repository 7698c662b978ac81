#pragma once

// Lines are laid out in "flow" coordinates, where they run along x and follow one another down y. Only the glyphs
// are in the text's own coordinates, which differ where it is turned, vertical or on a path.

#include "base/shared.h"
#include "base/text_placement.h"
#include "text/span.h"
#include "text/track.h"

#include <span>
#include <vector>

namespace burin::text {

struct Glyph {
    Shared<Path> outline; ///< In ems, for the non-zero rule. All uses of a glyph share one pointer.
    Transform placement;
    Position character = 0; ///< The first of those that it stands for, alone or with its neighbours.
    Position end = 0;       ///< Of those characters.
    std::size_t span = 0;
    FacePtr face;    ///< Null for an underline or a strike-through.
    unsigned id = 0; ///< Within its face.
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
    Rect box;         ///< From ascent to descent, and as wide as the pen moves, but for the spaces where it wraps.
    double baseline = 0;
    bool rightToLeft = false;
    bool isWrapped = false;    ///< The next line then begins at its end.
    std::vector<Glyph> glyphs; ///< Those that have ink, from left to right, and then the lines through them.
    std::vector<Cell> cells;   ///< In logical order.
};

/// How a text is laid out as a whole.
struct Setting {
    Point origin;
    TextAlignment alignment = TextAlignment::Natural;
    TextAnchor anchor = TextAnchor::Baseline;
    double lineSpacing = 1;
    double wrapWidth = 0; ///< Of a box that starts at the origin; zero for none.
    bool isVertical = false;
    Angle rotation;

    /// Takes the place of the origin, the rotation and the box, and nothing wraps.
    std::shared_ptr<const Track> track;
    double trackOffset = 0;

    std::string locale; ///< See hanLanguageOf().
};

struct Layout {
    std::vector<Line> lines; ///< At least one.
    Rect box;                ///< Holds the lines and any wrapping box.

    // One of these leads from the flow to the text.
    Transform transform;
    std::shared_ptr<const Track> track;

    Point fromFlow(Point point) const;
    Point toFlow(Point point) const;

    /// A polygon, clockwise.
    std::vector<Point> fromFlow(const Rect& area) const;

    /// The outlines of all the glyphs, for the non-zero rule.
    Path outline() const;
};

/// Shapes `characters` into lines. Paragraphs end at '\n', and `spans` is not empty.
///
/// A character that its font lacks comes from another font, or is drawn as a box. Any thread may call this.
Layout layOut(QStringView characters, std::span<const Span> spans, const Setting& setting = {});

inline Layout layOut(QStringView characters, const Span& span, Point origin = {}) {
    return layOut(characters, {&span, 1}, {origin});
}

} // namespace burin::text
