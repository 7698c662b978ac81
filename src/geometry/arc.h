#pragma once

#include "geometry/transform.h"

#include <cstdint>
#include <optional>

namespace burin {

/// What joins the ends of an arc.
enum class ArcClosure : std::uint8_t { Open, Chord, Pie };

/// Part of an ellipse. Its angles are those of the circle that `radii` stretch and `tilt` then turns.
struct Arc {
    Point center;
    Vec2 radii;
    Angle start;
    Angle sweep; ///< Within ±360°. Negative runs anticlockwise.
    Angle tilt;
    ArcClosure closure = ArcClosure::Open;

    /// The circular arc from `from` by way of `via` to `to`; nothing where they lie on one line.
    static std::optional<Arc> through(Point from, Point via, Point to);

    /// The arc of SVG's `A` command, whose radii grow until they reach; nothing where that draws no curve.
    static std::optional<Arc> between(Point from, Point to, Vec2 radii, Angle tilt, bool large, bool clockwise);

    /// Maps the unit circle to the ellipse.
    Transform frame() const;

    Point pointAt(Angle angle) const { return frame()(Point{} + direction(angle)); }

    friend bool operator==(const Arc&, const Arc&) = default;
};

} // namespace burin
