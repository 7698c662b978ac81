#pragma once

// The parts of figures that the point tool shows, and that a press can take.

#include "editor/editor.h"
#include "editor/paths/figure.h"

namespace burin {

struct FigurePart {
    enum class Kind : std::uint8_t { Joint, Tangent, Segment };

    Kind kind = Kind::Joint;
    std::size_t figure = 0;
    std::size_t strand = 0;
    std::size_t joint = 0; ///< Where a segment starts.
    Side side = Side::Leaving;
    double t = 0;   ///< Along a segment.
    Point position; ///< In document coordinates.

    auto& strandIn(auto& figures) const { return figures[figure].strands[strand]; }
};

/// The nearest joint or tangent within reach, or else the nearest segment.
std::optional<FigurePart> partAt(const Figures& figures, const Pointer& pointer);

/// The nearest joint within reach that is not chosen.
std::optional<Point> unchosenJointAt(const Figures& figures, const Pointer& pointer);

/// Whether more points are in sight than could be told apart.
bool isCrowded(const Figures& figures, const Sight& sight);

/// The paths, their points, and the tangents beside chosen points. Of a crowd, only the chosen points.
void addParts(Furniture& furniture, const Figures& figures, const Sight& sight);

/// The line from a point to the end of its tangent, and the grip there.
void addTangent(Furniture& furniture, Point position, Point end);

} // namespace burin
