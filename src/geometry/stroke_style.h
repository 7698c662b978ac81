#pragma once

#include "base/bit_grid.h"
#include "base/shared.h"
#include "geometry/point.h"

#include <cstdint>
#include <vector>

namespace burin {

enum class Cap : std::uint8_t { Butt, Round, Square };
enum class Join : std::uint8_t { Miter, Round, Bevel };

/// Which side of a closed path its stroke lies on.
enum class StrokeAlignment : std::uint8_t { Center, Inside, Outside };

struct Dash {
    std::vector<double>
        lengths;       ///< On, off, on... along the curve. An odd list is repeated; an empty one is solid.
    double offset = 0; ///< How far into the pattern each subpath starts.

    /// Stretches the pattern so that its first dash lies on each end, is centred on each corner, and closes
    /// evenly round a loop. The offset is then ignored.
    bool fits = false;

    friend bool operator==(const Dash&, const Dash&) = default;
};

enum class PenShape : std::uint8_t {
    Round, ///< The ordinary stroke, and the only one with caps and joins.
    Square,
    Nib, ///< A line with no thickness.
    Diamond,
    Ellipse,
    Polygon,
    Bitmap,
    Span, ///< A vertical nib where the path's slope is below 1, and a horizontal one elsewhere.
};

/// What is swept along the path, without turning. It is as wide as the stroke.
struct Pen {
    PenShape shape = PenShape::Round;
    double aspect = 1;          ///< Height over width, before the tilt. Not for Round, Nib or Span.
    Angle tilt;                 ///< Not for Round or Span.
    std::vector<Point> polygon; ///< Within ±0.5 of the path. The pen is their convex hull.
    BitGrid bitmap;             ///< Centred on the path, with its longer side as long as the width.

    friend bool operator==(const Pen&, const Pen&) = default;
};

enum class ArrowShape : std::uint8_t {
    None,
    Triangle,
    Open,
    Stealth,
    Half,
    HollowTriangle,
    Diamond,
    HollowDiamond,
    Dot,
    Ring,
    Square,
    Bar,
};

/// Its tip lies on the end of an open path.
struct Arrowhead {
    ArrowShape shape = ArrowShape::None;
    double size = 6;      ///< A triangle's length. It is never drawn below three widths.
    bool inWidths = true; ///< Whether `size` counts in widths of the stroke.

    friend bool operator==(const Arrowhead&, const Arrowhead&) = default;
};

/// The shape of a stroke, in the units of its path.
struct StrokeStyle {
    double width = 1;
    Cap cap = Cap::Butt;
    Join join = Join::Miter;
    double miterLimit = 4; ///< The longest miter, in widths, that is not bevelled.
    Dash dash;
    Shared<Pen> pen;
    Arrowhead startArrow;
    Arrowhead endArrow;
    StrokeAlignment alignment = StrokeAlignment::Center;

    /// One pixel wide at every zoom, centred and round. The width then only scales arrowheads.
    bool isHairline = false;

    bool hasArrows() const { return startArrow.shape != ArrowShape::None || endArrow.shape != ArrowShape::None; }

    friend bool operator==(const StrokeStyle&, const StrokeStyle&) = default;
};

} // namespace burin
