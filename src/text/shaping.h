#pragma once

#include "text/layout.h"
#include "text/runs.h"

namespace burin::text {

/// Graphemes whose glyphs cannot be parted: usually one, or those of a ligature.
struct Cluster {
    const Run* run = nullptr;
    std::span<const Position> boundaries; ///< Of its graphemes, with both ends.
    std::size_t firstGlyph = 0;
    std::size_t endGlyph = 0;
    double advance = 0;
    double spacing = 0; ///< On its right, unless it ends the line.
    bool isSpace = false;

    Position begin() const { return boundaries.front(); }
    Position end() const { return boundaries.back(); }
};

/// A paragraph that is not yet broken into lines.
struct ShapedParagraph {
    Paragraph paragraph;
    std::vector<Cluster> clusters; ///< In logical order.
    std::vector<Glyph> glyphs;     ///< Each is placed from the left end of its cluster's baseline.
};

/// `characters` is the whole text.
ShapedParagraph shape(Paragraph paragraph, QStringView characters, const RunFinder& finder);

/// Whether the letters of an ISO 15924 script join, so that spacing would tear them apart.
bool isCursive(std::uint32_t script);

} // namespace burin::text
