#pragma once

// The ways in which a gesture changes a scene, for drawing its frames from pictures that are kept.

#include "scene/item.h"

#include <functional>

namespace burin::scene {

/// Two scenes as runs of items in the scene's coordinates, back to front: one is `below`, `was` and `above`, and
/// the other has `now` in the place of `was`.
struct Split {
    std::vector<ItemPtr> below, was, now, above;
};

Split splitBetween(const ItemPtr& before, const ItemPtr& after);

/// Where `now` differs from `was` by more than rounding. Of a path, that is only round the segments that moved.
Rect visibleChange(const Split& split);

/// Whether these are more than `count` items, with all that is in them. It looks at no more than that.
bool outnumber(std::span<const ItemPtr> items, int count);

/// A change of nothing but one group's opacity.
struct Fade {
    NodeId node = 0;
    double from = 1;
    double to = 1;
    std::function<ItemPtr(double)> sceneAt; ///< With any other opacity.
};

std::optional<Fade> fadeBetween(const ItemPtr& before, const ItemPtr& after);

} // namespace burin::scene
