#pragma once

#include "document/document.h"

namespace burin {

/// With the geometry of each of `ids` mapped by `transform`, which is in document coordinates.
///
/// Strokes, hatches, points' marks and effects keep their size; gradients, images, clips and masks follow. A turn
/// goes into the node's transform. A shape keeps its kind unless the result is not of that kind, a text changes the
/// size of its font, and a dimension stays true and upright. A solid grows alike in all three
/// directions, and its transform takes the rest. A map that collapses the plane changes nothing.
///
/// Strokes' widths, dashes and arrowheads are multiplied by `strokeScale`, as far as their ranges allow.
[[nodiscard]] Document reshaped(Document document, const Selection& ids, const Transform& transform,
                                double strokeScale = 1);

/// The same for one node.
[[nodiscard]] Node reshaped(Node node, const Transform& parentToDocument, const Transform& transform);

/// How far `transform` turns the x axis. Where it mirrors, of the two answers the one nearer to zero.
Angle turnOf(const Transform& transform);

} // namespace burin
