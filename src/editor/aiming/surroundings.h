#pragma once

#include "document/document.h"
#include "editor/aiming/snapping.h"
#include "scene/item.h"

namespace burin {

struct Landmark {
    SnapKind kind;
    Point at;
};

/// What there is to snap to in one part of a drawing, in document coordinates.
struct Surroundings {
    std::vector<Landmark> landmarks;
    std::vector<Segment> segments;
    std::vector<Rect> boxes; ///< Of the nearest objects, also beyond that part.

    /// Adds what lies in `area` of an object that is not a group.
    void add(const Content& content, const Transform& toDocument, const Rect& area);
};

/// Within `area`, with boxes from within `sight`. The work is bounded however crowded the drawing is.
Surroundings surroundingsOf(const scene::Item& root, const Rect& area, const Rect& sight, const Selection& ignored);

/// The landmarks of `objects` that are nearest to `point`, the nearest first.
std::vector<Point> landmarksNear(std::span<const Placed> objects, Point point, std::size_t most);

} // namespace burin
