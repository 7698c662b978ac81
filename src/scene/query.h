#pragma once

// Questions about a whole document's scene, in document coordinates. An "object" is a child of a layer.

#include "scene/item.h"

namespace burin::scene {

/// The frontmost unlocked object with ink within `reach` of `point`, or zero.
NodeId objectAt(const Item& root, Point point, double reach);

/// The same, but within any groups: a node that is not one.
NodeId innermostAt(const Item& root, Point point, double reach);

/// Every such node, front to back.
std::vector<NodeId> allAt(const Item& root, Point point, double reach);

/// The unlocked objects whose geometry lies wholly within `area`; or such children of the group `parent`.
Selection objectsWithin(const Item& root, const Rect& area, NodeId parent = 0);

/// The nodes, at any depth and locked or not, that may have ink in `area`.
Selection nodesNear(const Item& root, const Rect& area);

/// The tight bounds of the paths of these nodes, without the width of their strokes, once mapped by `transform`.
Rect geometryBounds(const Item& root, const Selection& nodes, const Transform& transform = {});

struct Extent {
    NodeId node = 0;
    Rect bounds;
};

/// The same for each of the nodes that has any, back to front.
std::vector<Extent> extentsOf(const Item& root, const Selection& nodes);

/// The tight bounds of everything that `item` draws, in its parent's coordinates.
Rect inkBounds(const Item& item);

} // namespace burin::scene
