#pragma once

#include "geometry/polygons.h"

#include <functional>

namespace burin {

/// One subpath as chords that remember the curve's direction and length: what a pen travels along.
struct Spine {
    struct Step {
        Point from;
        Point to;
        Vec2 startDirection; ///< Unit tangents of the curve.
        Vec2 endDirection;
        double length = 0;           ///< Along the curve. It is only known where the spine is measured.
        bool startsAtCorner = false; ///< Otherwise it goes on from the last step within one curve.

        bool isStraight() const { return startDirection == endDirection; }

        /// The part between two distances from its start.
        Step slice(double begin, double end) const;
    };

    std::vector<Step> steps; ///< Never empty. A subpath of zero length has one step that heads along +x.
    bool closed = false;
};

struct SpineOptions {
    Precision precision;
    double halfWidth = 0;  ///< The tolerance holds out to this distance on either side.
    bool measured = false; ///< Whether lengths are needed.
};

/// Builds in `spine` each subpath that is more than a lone move, and calls `use`.
void forEachSpine(const Path& path, const SpineOptions& options, Spine& spine, const std::function<void()>& use);

} // namespace burin
