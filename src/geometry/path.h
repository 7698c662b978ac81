#pragma once

#include "geometry/arc.h"
#include "geometry/segment.h"

#include <vector>

namespace burin {

enum class FillRule : std::uint8_t { NonZero, EvenOdd };

/// Subpaths of lines, Béziers and elliptical arcs.
///
/// Drawing with no open subpath begins one where the last began, or at the origin, as in SVG.
class Path {
public:
    static Path polyline(std::span<const Point> points, bool closed);

    /// Clockwise from the top left. The radii shrink until they fit.
    static Path rectangle(const Rect& rect, Vec2 cornerRadii = {});

    /// Clockwise from the rightmost point.
    static Path ellipse(Point center, Vec2 radii);

    void moveTo(Point to);
    void lineTo(Point to);
    void quadTo(Point control, Point to) { conicTo(control, to, 1); }
    void conicTo(Point control, Point to, double weight); ///< `weight` lies in (0, 1].
    void cubicTo(Point first, Point second, Point to);

    /// SVG's `A` command.
    void arcTo(Vec2 radii, Angle tilt, bool large, bool clockwise, Point to);

    /// Begins a subpath with `arc`.
    void addArc(const Arc& arc);

    void add(const Segment& segment); ///< Goes on from the current point, whatever the segment's start.
    void add(const Path& other, const Transform& transform = {});
    void close();

    bool isEmpty() const { return m_verbs.empty(); }
    Point currentPoint() const;

    /// The end and control points.
    std::span<const Point> points() const { return m_points; }

    /// The tight bounds of the mapped path.
    Rect bounds(const Transform& transform = {}) const;

    Path transformed(const Transform& transform) const;

    /// Run backwards, from the end of the last subpath.
    Path reversed() const;

    /// For each subpath, whether it is closed.
    std::vector<bool> closures() const;

    /// For each subpath, calls `onBegin(Point)`, then `onSegment(const Segment&)` for each segment, then
    /// `onEnd(bool closed)`. The line that closes a subpath is implied, and is not among the segments.
    void walk(auto&& onBegin, auto&& onSegment, auto&& onEnd) const;

    void forEachSegment(auto&& onSegment) const {
        walk([](Point) {}, onSegment, [](bool) {});
    }

    friend bool operator==(const Path&, const Path&) = default;

private:
    /// The first three are the kinds of Segment.
    enum class Verb : std::uint8_t { Line = 1, Conic, Cubic, Move, Close };

    void beginSegment(Verb verb);
    void followArc(const Arc& arc, Point to);

    std::vector<Verb> m_verbs;
    std::vector<Point> m_points;
    std::vector<double> m_weights; ///< One for each conic.
    std::size_t m_subpathStart = 0;
};

void Path::walk(auto&& onBegin, auto&& onSegment, auto&& onEnd) const {
    const Point* next = m_points.data();
    const double* weight = m_weights.data();
    bool open = false;
    for (const Verb verb : m_verbs) {
        switch (verb) {
        case Verb::Move:
            if (std::exchange(open, true))
                onEnd(false);
            onBegin(*next++);
            break;
        case Verb::Close:
            onEnd(true);
            open = false;
            break;
        case Verb::Line:
            onSegment(Segment::line(next[-1], next[0]));
            next += 1;
            break;
        case Verb::Conic:
            onSegment(Segment::conic(next[-1], next[0], next[1], *weight++));
            next += 2;
            break;
        case Verb::Cubic:
            onSegment(Segment::cubic(next[-1], next[0], next[1], next[2]));
            next += 3;
            break;
        }
    }
    if (open)
        onEnd(false);
}

} // namespace burin
