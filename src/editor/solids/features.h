#pragma once

#include "geometry/segment.h"
#include "scene/item.h"

namespace burin {

/// What there is to snap to in the picture of a solid.
struct SolidFeatures {
    std::optional<Point> center;
    std::vector<Segment> edges; ///< The sharp ones that face the viewer, of bodies that have only a few.
};

/// `item` is that of a node with a solid.
SolidFeatures featuresOf(const scene::Item& item, const Transform& parentToDocument);

/// How far its nearest face at `point` lies in front of its centre. Minus infinity where there is none.
double heightAt(const scene::Item& item, const Transform& parentToDocument, Point point);

} // namespace burin
