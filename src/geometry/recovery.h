#pragma once

#include "geometry/curves.h"
#include "geometry/polygons.h"

namespace burin {

/// Flattens paths, and turns polygons that were cut from the chords back into exact pieces of those paths.
///
/// It goes by nearness alone, so the polygons may come from any process, and may follow open paths too.
class CurveRecovery {
public:
    /// A segment that has been flattened.
    struct Source {
        Segment curve;
        double slack = 0; ///< How far from it an edge that follows it may lie.
    };

    /// Chords keep within `tolerance`, though within no more than 10⁻⁴ and no less than 10⁻⁷ of the size of their
    /// curve. `reach` is how far the polygons' edges may have strayed from the chords.
    CurveRecovery(double tolerance, double reach) : m_tolerance(tolerance), m_reach(reach) {}

    /// The straight edges of one contour. Each starts where the last ends, or within their slack of it.
    using Edges = std::vector<std::pair<Point, Point>>;

    /// How far from `segment` an edge that follows it may lie.
    double slackOf(const Segment& segment) const;
    /// Appends the ends of its chords to `points`, without its start.
    void addChords(const Segment& segment, std::vector<Point>& points) const;
    void remember(const Segment& segment) { m_sources.push_back({segment, slackOf(segment)}); }

    /// Remembers the segments, and appends the ends of their chords to `points`, from the start on.
    void flatten(const Subpath& subpath, std::vector<Point>& points);
    /// The outline that is filled: every subpath is closed.
    Polygons flatten(const Path& path);

    /// Pieces of the remembered segments, cut where those truly cross. An edge that follows none stays a line.
    /// Slivers and spikes that only the flattening made are left out.
    Path recovered(const Polygons& polygons) const;
    Path recovered(std::span<const Edges> contours) const;

private:
    double toleranceOf(const Segment& segment) const;

    double m_tolerance;
    double m_reach;
    std::vector<Source> m_sources;
};

} // namespace burin
