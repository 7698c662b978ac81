#pragma once

#include "editor/aiming/surroundings.h"

namespace burin {

/// A point, and what caught it, if anything did.
struct Snapped {
    Point point;
    std::vector<Catch> catches;
};

/// Answers the questions of one pointer event. Points catch before lines, and lines before the grid.
class Snapper {
public:
    /// `around` must reach kPointReach beyond the points that are asked about. In pixel mode points keep to the
    /// corners of pixels, and those of a hairline to their centres.
    Snapper(const Document& document, Surroundings around, const Snapping& snapping, double pixel,
            bool drawsHairline);

    /// What a length that nothing catches is rounded to.
    double step() const;

    /// A line from `anchor` can also be square to a path, touch it, or keep to a multiple of 45°.
    Snapped point(Point position, std::optional<Point> anchor = {}) const;

    /// Keeps to the line through `anchor` at `angle`.
    Snapped along(Point position, Point anchor, Angle angle) const;

    /// Where the origin goes as things with these `points` and this `box` are moved by about `offset`. Where it
    /// `keepsDirection`, only the length changes.
    Snapped moved(std::span<const Point> points, const Rect& box, Vec2 offset, bool keepsDirection) const;

private:
    /// A line or a curve that catches.
    struct Rail {
        SnapKind kind;
        Segment segment;
        std::optional<Point> source;
    };

    std::optional<Catch> nearestPoint(Point position, std::optional<Point> anchor) const;
    std::vector<Rail> drawnRailsNear(Point position, double reach) const;
    std::vector<Rail> railsNear(Point position) const;
    std::vector<Rail> gridRailsNear(Point position) const;
    Snapped onRail(const Rail& rail, std::span<const Rail> others, Point position, Point origin) const;
    /// What catches a side or the middle of the moved box along one axis, and the box's own point that it catches.
    std::optional<std::pair<Catch, Point>> edgeCaught(const Rect& box, Vec2 offset, double Point::* axis) const;
    Snapped loose(Point position, Point origin) const;
    std::optional<Catch> lattice(Point position) const;

    const Document& m_document;
    Surroundings m_around;
    Snapping m_snapping;
    double m_pixel;
    bool m_keepsToPixels;
    Point m_origin; ///< Of the round places.
};

} // namespace burin
