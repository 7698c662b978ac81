#pragma once

#include "geometry/dash.h"

namespace burin {

/// The farthest that a stroke's ink can lie from its path.
double reachOf(const StrokeStyle& style);

/// Finds the regions that strokes cover. It keeps working memory from one to the next.
class Stroker {
public:
    /// Adds the region to `out`. Fill it with the non-zero rule: its contours may overlap.
    void stroke(const Path& path, const StrokeStyle& style, const Precision& precision, Polygons& out);

private:
    Spine m_spine;
    Dasher m_dasher;
};

} // namespace burin
