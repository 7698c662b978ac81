#pragma once

#include "geometry/dash.h"

namespace burin {

/// The farthest that a stroke's ink can lie from its path. A hairline adds up to two pixels.
double reachOf(const StrokeStyle& style);

/// The ordinary stroke that draws a hairline, along its path once that is mapped to a plane where lengths are
/// `scale` times as long and a pixel is `pixel` wide.
StrokeStyle hairlineAt(StrokeStyle style, double scale, double pixel);

/// Finds the regions that strokes cover. It keeps working memory from one to the next.
class Stroker {
public:
    /// Adds the region to `out`. Fill it with the non-zero rule: its contours may overlap.
    ///
    /// A stroke that is not centred is outlined on both sides of the path: clip away the side that is not wanted.
    void stroke(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out);

private:
    void strokeShaft(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out);

    Spine m_spine;
    Dasher m_dasher;
};

} // namespace burin
