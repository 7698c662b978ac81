#include "geometry/flatten.h"

#include "geometry/chords.h"

namespace burin {

void flatten(const Path& path, const Precision& precision, Polygons& out) {
    const auto countOf = [&](const Segment&, const Chords& chords) { return chords.count(precision.tolerance); };
    const auto addEdge = [&](const Segment& segment) { out.points.push_back(segment.end()); };
    const auto addChords = [&](const Segment& curve, const Chords& chords, int count) {
        const double step = 1.0 / count;
        for (int i = 1; i < count; ++i)
            out.points.push_back(chords.vertex(i * step, step));
        addEdge(curve);
    };
    path.walk([&](Point start) { out.points.push_back(start); },
              [&](const Segment& segment) {
                  if (segment.kind == Segment::Kind::Line)
                      addEdge(segment);
                  else
                      forEachPiece(segment, precision.visible, countOf, addChords, addEdge);
              },
              [&](bool) { out.endContour(); });
}

} // namespace burin
