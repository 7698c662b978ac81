#include "geometry/transform.h"

namespace burin {

Transform Transform::rotation(Angle angle) {
    const Vec2 x = direction(angle);
    return {x.x, x.y, -x.y, x.x, 0, 0};
}

std::optional<Transform> Transform::inverse() const {
    const double det = determinant();
    if (!std::isnormal(det))
        return std::nullopt;
    return Transform{d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det};
}

double Transform::largestScale() const { return (length({a + d, b - c}) + length({a - d, b + c})) / 2; }

Vec2 Transform::majorAxis() const {
    return direction((angleOf({a + d, b - c}) + angleOf({a - d, b + c})) * 0.5) * largestScale();
}

} // namespace burin
