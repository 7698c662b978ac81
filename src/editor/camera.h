#pragma once

#include "geometry/transform.h"

namespace burin {

/// The part of a drawing that a canvas shows. Lengths on the canvas are in logical pixels.
struct Camera {
    static constexpr double kLeastZoom = 1.0 / 4096;
    static constexpr double kMostZoom = 256;

    double zoom = 1;
    Vec2 offset; ///< Where the document's origin is on the canvas.

    /// With `area` in the middle of a canvas of `size`, as large as a margin allows.
    static Camera fitting(const Rect& area, Vec2 size);

    [[nodiscard]] Camera panned(Vec2 by) const { return {zoom, offset + by}; }

    /// What is at `pivot` on the canvas stays there.
    [[nodiscard]] Camera zoomedTo(double wanted, Point pivot) const;

    /// From the document to device pixels. The origin lands on a whole one, so a pan moves by whole ones too.
    Transform toPixels(double pixelRatio) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace burin
