#include "editor/pointer.h"

#include <algorithm>

namespace burin {

Point Pointer::snapped() const {
    const double steps = std::pow(10.0, std::max(0.0, std::floor(-std::log10(pixel / 4))));
    return {std::round(position.x * steps) / steps, std::round(position.y * steps) / steps};
}

Point Pointer::snappedFrom(Point anchor, Angle step) const {
    if (!constrains())
        return snapped();
    const Vec2 offset = snapped() - anchor;
    const Vec2 along = direction(step * std::round(angleOf(offset).degrees / step.degrees));
    return anchor + along * dot(offset, along);
}

} // namespace burin
