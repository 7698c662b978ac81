#pragma once

#include "base/bit_grid.h"
#include "base/chroma_key.h"
#include "base/color_stop.h"
#include "base/shared.h"
#include "document/children.h"
#include "document/image_file.h"
#include "geometry/hatch.h"
#include "geometry/transform.h"

#include <variant>

namespace burin {

struct NoPaint {
    friend bool operator==(const NoPaint&, const NoPaint&) = default;
};

/// How a tile lies: scaled, then turned clockwise, with a corner on `origin`.
struct Tiling {
    double scale = 1;
    Angle angle;
    Point origin;

    Transform transform() const {
        return Transform::translation(origin - Point{}) * Transform::rotation(angle) * Transform::scaling(scale);
    }

    friend bool operator==(const Tiling&, const Tiling&) = default;
};

/// At scale 1 a cell is 1 px.
struct BitmapTile {
    BitGrid grid;
    Color color = kBlack;
    Color background = kTransparent;
    Tiling tiling;

    friend bool operator==(const BitmapTile&, const BitmapTile&) = default;
};

/// What a vector tile or a mask shows. Many can share one.
struct Motif {
    NodePtr group; ///< Never null.

    friend bool operator==(const Motif&, const Motif&) = default;
};

struct VectorTile {
    Motif motif;
    Rect cell{0, 0, 1, 1}; ///< The part that repeats, in the coordinates that the group lies in. It has an area.
    Tiling tiling;

    /// Where it is given, the tiles go with their object, into whose coordinates this maps them after the tiling.
    std::optional<Transform> onObject;

    friend bool operator==(const VectorTile&, const VectorTile&) = default;
};

struct Gradient {
    bool isRadial = false;

    /// As fractions of the object's box, so that it suits any object. Radially: the centre, and a point on the rim.
    Point from{0, 0.5};
    Point to{1, 0.5};
    std::vector<ColorStop> stops{{0, kBlack}, {1, kWhite}}; ///< In order; at least one.
    Spread spread = Spread::Pad;

    // Only where it is radial.
    double aspect = 1;      ///< The radius across the way to `to`, over that along it.
    Vec2 focus;             ///< Where offset 0 lies, in radii along that way and across it.
    double focusRadius = 0; ///< In radii.

    friend bool operator==(const Gradient&, const Gradient&) = default;
};

struct VertexColors {
    std::vector<Color> colors{kBlack}; ///< One for each corner in turn, repeated as often as needed; at least one.

    friend bool operator==(const VertexColors&, const VertexColors&) = default;
};

/// A placed image is a rectangle filled with this.
struct ImagePaint {
    enum class Fit : std::uint8_t {
        Stretch, ///< To the object's box.
        Cover,   ///< Centred on the box, in proportion.
        Repeat,  ///< By `tiling`, from the box's top left corner. At scale 1 a pixel is 1 px.
    };

    Shared<ImageFile> file;
    Fit fit = Fit::Stretch;
    bool isSmooth = true; ///< Otherwise enlarged pixels are squares.
    Tiling tiling;
    std::optional<ChromaKey> key;

    friend bool operator==(const ImagePaint&, const ImagePaint&) = default;
};

/// What a fill or a stroke is painted with. Hatches and tiles lie on the page, so that they line up from one
/// object to the next. The others go with their object.
using Paint = std::variant<NoPaint, Color, Hatch, BitmapTile, VectorTile, Gradient, VertexColors, ImagePaint>;

inline bool isNone(const Paint& paint) { return std::holds_alternative<NoPaint>(paint); }

} // namespace burin
