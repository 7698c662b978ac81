#pragma once

// Any object, seen as paths.

#include "editor/state.h"
#include "geometry/booleans.h"

namespace burin {

/// Empty for a group or a text.
Shared<Path> pathOfShape(const Node& node);

/// Given a shape, its path, and the map from that to the document. Returns whether it changed the shape.
using ShapeChange = std::function<bool(Node& shape, const Shared<Path>& path, const Transform& toDocument)>;

/// Applies `change` to `node`, or to every editable shape in it. A text, a point or a dimension becomes the paths
/// that draw it, if any of those then changes. Returns whether anything did.
bool changeShapes(Node& node, const Transform& parentToDocument, Units units, const ShapeChange& change);

/// With changeShapes() applied to each selected object.
[[nodiscard]] State withShapesChanged(State state, const ShapeChange& change);

/// It looks the same, and holds only groups and paths.
Node asPaths(Node node, Units units);

/// Whether it is an open path with no fill, so that what one sees of it is its stroke.
bool isOnlyStroke(const Node& shape, const Path& path);

/// What a node of groups and paths covers, mapped by `transform`: each fill, or the stroke where that is all there
/// is, within any clips.
Region regionOf(const Node& node, const Transform& transform);

/// The style that fills with what `style` strokes with.
Style filledLikeStroke(Style style);

} // namespace burin
