#pragma once

#include "scene/item.h"

#include <QRect>

namespace burin {

/// The pixels that ink within `box` can change.
QRect tilesOf(const Rect& box, const Transform& toPixels, QSize size);

/// A few areas, which may overlap, outside which pictures of the two scenes are the same.
std::vector<QRect> damagedAreas(const scene::Item& before, const scene::Item& after, const Transform& toPixels,
                                QSize size);

} // namespace burin
