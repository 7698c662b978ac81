#pragma once

#include "document/paint.h"
#include "geometry/path.h"
#include "scene/paint.h"

namespace burin::scene {

/// What a paint is laid out against, in its object's coordinates.
struct PaintFrame {
    const Path& path;
    double margin = 0; ///< Half the width of a stroke.

    Rect box() const { return path.bounds().inflated(margin); }

    /// Maps fractions of the box.
    Transform fromFractions() const;

    /// The ends of the path's segments: those of its box where it has several subpaths or too many corners.
    std::vector<Point> corners() const;
};

/// One item for all its uses.
std::shared_ptr<const Item> resolve(const Motif& motif);

/// Likewise, with its chroma key applied.
std::shared_ptr<const raster::Texture> textureOf(const ImagePaint& image);

/// Transparent where there is none.
Paint resolve(const burin::Paint& paint, const PaintFrame& frame);

} // namespace burin::scene
