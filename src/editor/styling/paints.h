#pragma once

// Reading paints across the selection, and turning one kind into another.

#include "document/attributes.h"
#include "editor/editor.h"

namespace burin {

enum class PaintKind : std::uint8_t { None, Solid, Hatch, Tile, Linear, Radial, Corners, Image };
constexpr int kPaintKinds = 8;

using PaintChange = std::function<void(Paint&)>;

/// How much it stands out on white paper, from 0 to 1.
double weightOf(Color color);

PaintKind kindOf(const Paint& paint);
const Choice& choiceOf(PaintKind kind);

/// What a kind starts as. That of Image has no picture yet.
Paint exampleOf(PaintKind kind);

/// `example`, in the colours of `paint` as far as both have any.
Paint recolored(Paint example, const Paint& paint);

/// Gives the kind of `example` to a paint that is of another, and keeps its colours.
PaintChange becoming(Paint example);

/// Gives a paint the pattern of a hatch or a tile, or an image. One of that sort keeps its other parts.
PaintChange adopting(Paint pattern);

struct HatchPreset {
    Choice name;
    Hatch hatch;
};

std::span<const HatchPreset> hatchPresets();

/// Visits the vector tiles that paint `node`, its spans and all that is within it, but not those within motifs.
void forEachTile(const Node& node, const std::function<void(const VectorTile&)>& visit);

} // namespace burin
